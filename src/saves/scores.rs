//! Best scores and recent games, as a value that merges with another.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::documents::Document;
use super::version_1;
use crate::engine::Rules;
use crate::format::{FormatError, Kind, WireRules, from_bytes, to_bytes};

const MOST_RECENT: usize = 10;

/// A score, and the game that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    /// Tells games apart, through saves, reloads and a second ending.
    pub game: u32,
    pub rules: Rules,
    pub score: u32,
    pub assisted: bool,
    /// Milliseconds since 1970.
    pub scored_at: u64,
    /// When a game under these rules was last played, which decides the bests that are kept.
    pub rules_played_at: u64,
    /// The checksum of the replay's text, which names its key.
    pub replay: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    /// One for each set of rules, the most recently played first.
    pub bests: Vec<Played>,
    /// Newest first.
    pub recent: Vec<Played>,
}

impl Scores {
    pub(crate) fn best(&self, rules: Rules) -> Option<&Played> {
        self.bests.iter().find(|best| best.rules == rules)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bests.is_empty() && self.recent.is_empty()
    }

    pub(super) fn replays(&self) -> impl Iterator<Item = u32> {
        self.bests.iter().chain(&self.recent).map(|played| played.replay)
    }

    /// Takes in `other` without lowering any best. Doing it twice changes nothing more.
    pub(super) fn merge(&mut self, other: Self) {
        let mut places: HashMap<Rules, usize> =
            self.bests.iter().zip(0..).map(|(best, place)| (best.rules, place)).collect();
        for theirs in other.bests {
            let place = *places.entry(theirs.rules).or_insert_with(|| {
                self.bests.push(theirs);
                self.bests.len() - 1
            });
            let ours = self.bests[place];
            // A tie goes to the one that came first.
            let is_better = (theirs.score, Reverse(theirs.scored_at)) > (ours.score, Reverse(ours.scored_at));
            let rules_played_at = ours.rules_played_at.max(theirs.rules_played_at);
            self.bests[place] = Played { rules_played_at, ..if is_better { theirs } else { ours } };
        }
        sort_newest_first(&mut self.bests, |best| best.rules_played_at);

        let mut all = [other.recent, std::mem::take(&mut self.recent)].concat();
        sort_newest_first(&mut all, |played| played.scored_at);
        for played in all {
            if self.recent.len() < MOST_RECENT && self.recent.iter().all(|listed| listed.game != played.game) {
                self.recent.push(played);
            }
        }
    }
}

fn sort_newest_first(list: &mut [Played], time: fn(&Played) -> u64) {
    list.sort_by_key(|played| Reverse(time(played)));
}

/// Frozen as version 2.
#[derive(Serialize, Deserialize)]
struct WirePlayed {
    game: u32,
    rules: WireRules,
    score: u32,
    assisted: bool,
    scored_at: u64,
    rules_played_at: u64,
    replay: u32,
}

impl Document for Scores {
    const NAME: &str = "scores";
    const KIND: Kind = Kind::new(b'B', 2);

    fn from_body(version: u8, body: &[u8]) -> Result<Self, FormatError> {
        if version == 1 {
            return version_1::scores(body);
        }
        let read = |WirePlayed { game, rules, score, assisted, scored_at, rules_played_at, replay }| {
            Ok(Played { game, rules: rules.rules()?, score, assisted, scored_at, rules_played_at, replay })
        };
        let [bests, recent] =
            from_bytes::<[Vec<WirePlayed>; 2]>(body)?.map(|list| list.into_iter().map(read).collect::<Result<_, _>>());
        Ok(Self { bests: bests?, recent: recent? })
    }

    fn to_body(&self) -> Vec<u8> {
        let write = |&Played { game, rules, score, assisted, scored_at, rules_played_at, replay }| WirePlayed {
            game,
            rules: WireRules::new(&rules),
            score,
            assisted,
            scored_at,
            rules_played_at,
            replay,
        };
        to_bytes(&[&self.bests, &self.recent].map(|list| list.iter().map(write).collect::<Vec<_>>()))
    }
}
