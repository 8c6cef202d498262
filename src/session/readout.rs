//! The part of a session that changes less often than every move.

use super::{Beat, Driver, Session, Status, Timer};
use crate::engine::{Assists, Ending, LevelUp, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Readout {
    pub status: Status,
    pub rules: Rules,
    pub scored_rules: Rules,
    pub score: u32,
    pub length: u32,
    pub level: u32,
    pub interval: u32,
    /// How long a move takes at the current rate, in milliseconds.
    pub move_lasts: u32,
    pub ending: Option<Ending>,
    pub assists: Assists,
    pub banner: Option<LevelUp>,
    pub countdown: Option<u8>,
    pub dismissed: bool,
    pub piloted: bool,
    pub watching: bool,
    pub stepping: bool,
    pub rate_percent: u32,
    /// Changes with each new game, so that whoever reads the setup hears of a new seed.
    pub swaps: u32,
    pub beats: [Option<Beat>; 4],
}

impl Readout {
    /// Running, or counting down to run.
    pub(crate) fn is_going(&self) -> bool {
        self.status == Status::Running || self.countdown.is_some()
    }
}

impl Session {
    pub(crate) fn readout(&self) -> Readout {
        let scene = self.game.scene();
        Readout {
            status: self.status,
            rules: *scene.rules(),
            scored_rules: self.game.scored_rules(),
            score: scene.score(),
            length: scene.length(),
            level: scene.level(),
            interval: scene.interval(),
            move_lasts: self.move_lasts(),
            ending: scene.ending(),
            assists: self.game.assists(),
            banner: self.banner,
            countdown: self.countdown,
            dismissed: self.dismissed,
            piloted: matches!(self.driver, Driver::Pilot(_)),
            watching: self.is_watching(),
            stepping: self.waits_for_keys(),
            rate_percent: self.rate_percent,
            swaps: self.swaps,
            beats: Timer::ALL.map(|timer| self.beat(timer)),
        }
    }
}
