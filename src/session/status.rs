//! Where a game stands, and who is playing it.

use crate::names::display_and_parse_by_name;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waiting for the first move.
    Ready,
    /// In play.
    Running,
    /// Stopped, or counting down to resume.
    Paused,
    /// Lost.
    Over,
    /// Won.
    Won,
}

impl Status {
    /// Every status.
    pub const ALL: [Self; 5] = [Self::Ready, Self::Running, Self::Paused, Self::Over, Self::Won];

    /// The value of `data-status`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Running => "running",
            Self::Paused => "paused",
            Self::Over => "over",
            Self::Won => "won",
        }
    }
}

display_and_parse_by_name!(Status);

/// Who chooses the turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Driver {
    /// A person.
    Player,
    /// A [`Pilot`](crate::Pilot) that was handed the player's game.
    Pilot,
    /// A recorded game.
    Replay,
    /// Attract mode, until a visitor takes over.
    Demo,
}

impl Driver {
    /// Every driver.
    pub const ALL: [Self; 4] = [Self::Player, Self::Pilot, Self::Replay, Self::Demo];

    /// The name used in markup.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Pilot => "pilot",
            Self::Replay => "replay",
            Self::Demo => "demo",
        }
    }
}

display_and_parse_by_name!(Driver);
