//! What a game reports.

use super::Command;
use crate::engine::{LevelUp, Summary};

/// Something that happened in a game. A replay or a demo reports none of its play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A command arrived, whether or not it changed anything.
    Commanded(Command),
    /// A new game began to run.
    Started,
    /// The game paused.
    Paused,
    /// The game resumed.
    Resumed,
    /// The snake ate a food, bringing the score to this.
    Ate(u32),
    /// The snake took a bonus worth this many points.
    TookBonus(u32),
    /// A new level began.
    LevelUp(LevelUp),
    /// The game was lost.
    Over(Summary),
    /// The game was won. One that keeps going ends a second time.
    Won(Summary),
    /// A game that could have gone on gave way to another.
    Abandoned(Summary),
    /// A replay has played its last step.
    ReplayEnded,
}
