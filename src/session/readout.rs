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
    pub ending: Option<Ending>,
    pub assists: Assists,
    pub banner: Option<LevelUp>,
    pub countdown: Option<u8>,
    pub dismissed: bool,
    pub piloted: bool,
    pub watching: bool,
    pub stepping: bool,
    pub rate_percent: u32,
    pub swaps: u32,
    pub beats: [Option<Beat>; 4],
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
