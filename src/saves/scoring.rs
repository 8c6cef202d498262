//! Puts a game's bests and its result into the stored scores.

use super::documents::Document;
use super::{Played, Saves, Scores};
use crate::engine::{Record, Summary};
use crate::format::checksum;

const MOST_BESTS: usize = 500;

impl Saves {
    /// Those that are stored, with any that could not be.
    pub(crate) fn scores(&mut self) -> Scores {
        self.check_for_erasure();
        let mut scores = self.unsaved.clone();
        self.copies().readable.into_iter().for_each(|(_, copy)| scores.merge(copy));
        scores
    }

    /// Stores each best that the game has set so far and, if it `is_over`, lists its result. Returns
    /// whether storage holds them all.
    pub(super) fn add_scores(&mut self, game: u32, summary: &Summary, is_over: bool) -> bool {
        let mut scores = self.scores();
        let latest = scores.bests.iter().chain(&scores.recent).map(|played| played.rules_played_at).max();
        let now = self.time_after(latest);
        let (mut new, mut replays) = (Scores::default(), Vec::new());
        let mut played = |rules, score, assisted, record: &Record| {
            let text = record.encode().ok();
            let replay = text.as_ref().map_or(0, |text| checksum(text.as_bytes()));
            replays.extend(text);
            Played { game, rules, score, assisted, scored_at: now, rules_played_at: now, replay }
        };
        for best in summary.bests() {
            if scores.best(best.rules).is_none_or(|old| best.score > old.score) {
                new.bests.push(played(best.rules, best.score, false, &summary.record.cut_at(best.tick)));
            }
        }
        if is_over && summary.score > 0 {
            new.recent.push(played(summary.rules, summary.score, summary.assists.any(), &summary.record));
        }
        // Playing under a set of rules keeps its best, beaten or not. The first is safe already.
        let kept = scores.bests.iter().skip(1).find(|best| best.rules == summary.rules);
        new.bests.extend(kept.map(|&best| Played { rules_played_at: now, ..best }));

        // A restored backup may have brought more than the limit, and then they all keep their places.
        let room = scores.bests.len().max(MOST_BESTS);
        scores.merge(new);
        scores.bests.truncate(room);
        self.store_scores(scores, &replays)
    }

    /// Makes `scores` the stored ones, with those of `replays` that they name.
    pub(super) fn store_scores(&mut self, scores: Scores, replays: &[String]) -> bool {
        let copies = self.copies::<Scores>();
        let is_stored = match &copies.readable[..] {
            [] => scores.is_empty(),
            [(_, stored)] => *stored == scores,
            _ => false,
        };
        if !is_stored {
            let written =
                copies.writable.zip(scores.to_text()).filter(|(name, text)| self.set_or_make_room(name, text, true));
            let Some((written, _)) = written else {
                self.unsaved = scores;
                return false;
            };
            for (name, old) in copies.readable {
                self.remove_replays(&old, &scores);
                if name != written {
                    self.remove(&name);
                }
            }
        }
        self.unsaved = Scores::default();
        self.add_replays(&scores, replays);
        true
    }

    /// The time now, or just after `latest` if the clock has been set back, so that order is kept.
    pub(super) fn time_after(&self, latest: Option<u64>) -> u64 {
        (self.world.now)().max(latest.map_or(0, |latest| latest.saturating_add(1)))
    }
}
