//! The replays of stored scores, which give way when room is short.

use super::{Played, Saves, Scores, Trouble};
use crate::format::checksum;

/// In characters, for all replays together.
const REPLAY_BUDGET: usize = 2_000_000;

pub(super) fn name_of(replay: u32) -> String {
    format!("replay-{replay}")
}

impl Saves {
    pub(crate) fn replay(&mut self, played: &Played) -> Option<String> {
        self.get(&name_of(played.replay))
    }

    /// Stores those of `texts` that `scores` names.
    pub(super) fn add_replays(&mut self, scores: &Scores, texts: &[String]) {
        for text in texts {
            let replay = checksum(text.as_bytes());
            if scores.replays().any(|named| named == replay) {
                self.set_or_make_room(&name_of(replay), text, scores.bests.iter().any(|best| best.replay == replay));
            }
        }
        if !texts.is_empty() {
            self.keep_replays_in_budget();
        }
    }

    /// Removes those that `old` names and `new` does not.
    pub(super) fn remove_replays(&self, old: &Scores, new: &Scores) {
        let kept: Vec<u32> = new.replays().collect();
        old.replays().filter(|replay| !kept.contains(replay)).for_each(|replay| self.remove(&name_of(replay)));
    }

    /// Writes `text`, giving up old replays to make room. Those of best scores go only for
    /// something `vital`, and none goes if that could not free enough.
    pub(super) fn set_or_make_room(&mut self, name: &str, text: &str, vital: bool) -> bool {
        if self.set(name, text) {
            return true;
        }
        let mut given_up = Vec::new();
        for (replay_name, replay) in self.replays_by_worth(vital) {
            self.remove(&replay_name);
            given_up.push((replay_name, replay));
            if self.set(name, text) {
                return true;
            }
        }
        for (replay_name, replay) in given_up {
            // It fitted a moment ago, and the trouble is noted either way.
            self.set(&replay_name, &replay);
        }
        self.note(Trouble::CannotSave);
        false
    }

    /// Names and texts, the least worth keeping first: old before new, and best scores' last.
    pub(super) fn replays_by_worth(&mut self, with_bests: bool) -> Vec<(String, String)> {
        let Scores { bests, recent } = self.scores();
        let ordinary = recent.iter().rev().filter(|played| bests.iter().all(|best| best.replay != played.replay));
        let mut seen = Vec::new();
        let mut replays = Vec::new();
        for played in ordinary.chain(bests.iter().rev().filter(|_| with_bests)) {
            if !seen.contains(&played.replay) {
                seen.push(played.replay);
                replays.extend(self.replay(played).map(|text| (name_of(played.replay), text)));
            }
        }
        replays
    }

    fn keep_replays_in_budget(&mut self) {
        let mut total = 0;
        for (name, text) in self.replays_by_worth(true).iter().rev() {
            if total + text.len() > REPLAY_BUDGET {
                self.remove(name);
            } else {
                total += text.len();
            }
        }
    }
}
