//! What a game starts from.

use super::{Dealing, Mode, Position, PositionError, Rules};

/// Rules, with an optional seed and start position. A [`Mode`] or [`Rules`] converts into one.
///
/// ```
/// use leptos_snake::{Direction, Game, Mode, Position, Setup};
///
/// let position = Position::new([(3, 2), (2, 2)], Direction::Right).food((4, 2));
/// let mut game = Game::new(Setup::new(Mode::Retro).seed(7).position(position)?);
/// game.step();
/// assert_eq!(game.scene().score(), 1);
/// # Ok::<(), leptos_snake::PositionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    pub(crate) rules: Rules,
    pub(crate) seed: Option<u64>,
    pub(crate) position: Option<Position>,
    pub(crate) dealing: Dealing,
}

impl Setup {
    /// These rules from their own start, with no seed chosen.
    pub fn new(rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), seed: None, position: None, dealing: Dealing::default() }
    }

    /// Fixes the food. Without a seed a component draws a new one for every game, and a bare
    /// [`Game`](super::Game) uses 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Starts from `position`, if it fits the rules. Such a game counts as assisted.
    ///
    /// # Errors
    ///
    /// If the snake or a food is off the board or on a taken cell, or the snake is not one line.
    pub fn position(self, position: Position) -> Result<Self, PositionError> {
        position.check(&self.rules)?;
        Ok(Self { position: Some(position), ..self })
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed, if one was fixed.
    pub fn fixed_seed(&self) -> Option<u64> {
        self.seed
    }

    /// The start position, if one was chosen.
    pub fn chosen_position(&self) -> Option<&Position> {
        self.position.as_ref()
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self::new(rules)
    }
}

impl From<Mode> for Setup {
    fn from(mode: Mode) -> Self {
        Self::new(mode)
    }
}
