//! The two ways that a game changes: an entry, and a step.

use super::{Direction, Speed};

/// A kind of help that can begin in mid-game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assist {
    /// A pilot steers.
    Autopilot,
    /// The snake waits for each key.
    StepMode,
}

/// A decision made between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// Aim the next move.
    Turn(Direction),
    /// Change the speed choice.
    Speed(Speed),
    /// Play on after reaching the winning length.
    KeepGoing,
    /// Mark the game as assisted.
    Assisted(Assist),
}

/// A new level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelUp {
    /// The level reached.
    pub level: u32,
    /// Its interval in milliseconds.
    pub interval: u32,
    /// False once the game is already at its top speed.
    pub faster: bool,
}

/// What a step did. [`Scene::ending`](super::Scene::ending) says whether it was the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The snake moved on to an empty cell.
    Moved,
    /// It ate a food and grew, perhaps into a new level.
    Ate(Option<LevelUp>),
    /// It took the bonus, for this many points.
    TookBonus(u32),
    /// It was blocked and waited, by grace or under peaceful rules.
    Held,
    /// It did not move, because the game is over.
    Stopped,
}
