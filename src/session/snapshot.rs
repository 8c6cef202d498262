//! The part of a session that a plain move leaves as it is.

use super::{Driver, Schedule, Session, Status, Timer, TurnSource};
use crate::engine::{Assists, Ending, LevelUp, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub game_number: u32,
    pub status: Status,
    pub driver: Driver,
    pub rules: Rules,
    pub scored_rules: Rules,
    pub score: u32,
    /// What this game has scored that counts as a best.
    pub counted_score: u32,
    pub length: u32,
    pub level: u32,
    pub interval: u32,
    pub rate_percent: u32,
    /// How long a move takes at the current rate, in milliseconds.
    pub move_lasts: u32,
    pub ending: Option<Ending>,
    pub assists: Assists,
    pub banner: Option<LevelUp>,
    pub countdown: Option<u32>,
    pub dismissed: bool,
    pub step_mode: bool,
    /// In the order of `Timer::ALL`.
    pub schedules: [Option<Schedule>; 4],
}

impl Session {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let scene = self.game.scene();
        Snapshot {
            game_number: self.game_number,
            status: self.status,
            driver: self.driver(),
            rules: *scene.rules(),
            scored_rules: self.game.scored_rules(),
            score: scene.score(),
            counted_score: if self.is_watching() { 0 } else { self.game.best_score() },
            length: scene.length(),
            level: scene.level(),
            interval: scene.interval(),
            rate_percent: self.rate_percent,
            move_lasts: self.move_lasts(),
            ending: scene.ending(),
            assists: match self.source {
                TurnSource::Replay(_, assists) => assists,
                _ => self.game.assists(),
            },
            banner: self.banner,
            countdown: self.countdown.map(u32::from),
            dismissed: self.dismissed,
            step_mode: self.step_mode,
            schedules: Timer::ALL.map(|timer| self.schedule(timer)),
        }
    }
}
