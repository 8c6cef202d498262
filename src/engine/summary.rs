//! The result of a game.

use std::sync::Arc;

use super::{Ending, Game, Record, Rules};

/// The kinds of help that keep a game from counting towards a best score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assists {
    /// A pilot made at least one move.
    pub autopilot: bool,
    /// At least one move was made in step mode, with no clock running.
    pub step_mode: bool,
    /// The game began from a chosen position.
    pub position: bool,
}

impl Assists {
    /// Whether there was any help at all.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

/// A score that a game reached with no help, which stands whatever happens later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub rules: Rules,
    pub score: u32,
    /// The step that reached it.
    pub tick: u32,
}

/// A game's result, with the record that proves it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The rules that the score counts under: those played, at the slowest speed used.
    pub rules: Rules,
    /// The score.
    pub score: u32,
    /// The snake's length.
    pub length: u32,
    /// The level.
    pub level: u32,
    /// The moves made.
    pub moves: u32,
    /// How the game ended, or `None` if it has not.
    pub ending: Option<Ending>,
    /// The help that the player had.
    pub assists: Assists,
    /// Everything needed to play the game back.
    pub record: Arc<Record>,
    /// The rules at the speed in force, which may be above the slowest.
    pub(crate) current_rules: Rules,
    bests: [Option<Best>; 3],
}

impl Summary {
    pub(crate) fn new(game: &Game, record: Record) -> Self {
        let scene = game.scene();
        Self {
            rules: game.scored_rules(),
            score: scene.score(),
            length: scene.length(),
            level: scene.level(),
            moves: scene.moves(),
            ending: scene.ending(),
            assists: game.assists(),
            record: Arc::new(record),
            current_rules: *scene.rules(),
            bests: game.bests(),
        }
    }

    /// One for each speed that the game has counted under.
    pub(crate) fn bests(&self) -> impl Iterator<Item = Best> + use<> {
        self.bests.into_iter().flatten()
    }
}
