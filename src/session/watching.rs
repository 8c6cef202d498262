//! A session that plays a record back.

use super::{Session, Status, TurnSource};
use crate::engine::{Playback, Record};

impl Session {
    pub(crate) fn watch(&mut self, record: Record) {
        self.abandon();
        let (assists, record) = (record.assists(), record.with_bookmarks());
        let (playback, game) = Playback::begin(&record);
        self.replace_game(record, game, TurnSource::Replay(playback, assists));
        self.status = self.resting_status();
    }

    /// Shows the game after `tick` steps, and plays on only if it was playing.
    pub(crate) fn seek(&mut self, tick: u32) {
        let TurnSource::Replay(playback, _) = &mut self.source else { return };
        playback.seek(&self.record, &mut self.game, tick);
        (self.banner, self.dismissed) = (None, false);
        if self.status != Status::Running || self.has_watched_it_all() {
            self.status = self.resting_status();
        }
    }

    pub(super) fn is_watching(&self) -> bool {
        matches!(self.source, TurnSource::Replay(..))
    }

    pub(super) fn has_watched_it_all(&self) -> bool {
        self.is_watching() && self.game.ticks() >= self.record.ticks()
    }
}
