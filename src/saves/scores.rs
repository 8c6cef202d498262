//! Best scores and recent games, with their replays.

use serde::{Deserialize, Serialize};

use super::Saves;
use crate::engine::{Rules, Summary};
use crate::replay::envelope::{Kind, checksum};
use crate::replay::wire::WireRules;

const NAME: &str = "scores";
const MOST_BESTS: usize = 500;
/// In characters, for all replays together.
const REPLAY_BUDGET: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub rules: Rules,
    pub score: u32,
    pub assisted: bool,
    /// Seconds since 1970.
    pub ended_at: u64,
    /// The checksum of the replay's text, which names its key.
    pub replay: u32,
}

/// Frozen as version 1.
#[derive(Serialize, Deserialize)]
struct WirePlayed {
    rules: WireRules,
    score: u32,
    assisted: bool,
    ended_at: u64,
    replay: u32,
}

impl Played {
    pub(crate) const RECENT: usize = 10;

    /// Whether it can be a best.
    fn counts(&self) -> bool {
        !self.assisted && self.score > 0
    }
}

/// The best unassisted game under each set of rules. A tie goes to the one that came first.
pub(crate) fn bests(newest_first: &[Played]) -> Vec<Played> {
    let mut bests: Vec<Played> = Vec::new();
    for &game in newest_first.iter().filter(|game| game.counts()) {
        match bests.iter_mut().find(|best| best.rules == game.rules) {
            Some(best) if game.score >= best.score => *best = game,
            Some(_) => {}
            None => bests.push(game),
        }
    }
    bests
}

/// The best unassisted score under `rules`, or 0.
pub(crate) fn best_score(games: &[Played], rules: Rules) -> u32 {
    games.iter().filter(|game| game.counts() && game.rules == rules).map(|game| game.score).max().unwrap_or(0)
}

impl Saves {
    /// Newest first.
    pub(crate) fn games(&mut self) -> Vec<Played> {
        let stored = self.read(NAME, Kind::Scores, from_wire).1;
        [&self.unsaved[..], &stored].concat()
    }

    pub(crate) fn replay(&self, game: &Played) -> Option<String> {
        self.store.get(&self.replay_key(game.replay)).ok().flatten()
    }

    pub(crate) fn add_game(&mut self, summary: &Summary, ended_at: u64) {
        let text = summary.record.encode().ok();
        let replay = text.as_ref().map_or(0, |text| checksum(text.as_bytes()));
        let Summary { rules, score, assists, .. } = *summary;
        self.unsaved.insert(0, Played { rules, score, assisted: assists.any(), ended_at, replay });
        let (key, stored) = self.read(NAME, Kind::Scores, from_wire);
        let mut games = [&self.unsaved[..], &stored].concat();

        let mut bests = bests(&games);
        bests.truncate(MOST_BESTS);
        let is_best = bests.contains(&games[0]);
        let older = games.split_off(Played::RECENT.min(games.len()));
        games.extend(older.iter().filter(|game| bests.contains(game)));
        if self.write(key, Kind::Scores, &games.iter().map(to_wire).collect::<Vec<_>>()) {
            self.unsaved.clear();
            for gone in older.iter().filter(|gone| games.iter().all(|game| game.replay != gone.replay)) {
                self.store.remove(&self.replay_key(gone.replay));
            }
            if let Some(text) = text {
                self.put(&self.replay_key(replay), &text, is_best);
                self.keep_replays_in_budget();
            }
        } else {
            self.unsaved.retain(|game| games.contains(game));
        }
    }

    /// Keys and texts, the least worth keeping first: old before new, and best scores' last.
    pub(super) fn replays_by_worth(&mut self, with_bests: bool) -> Vec<(String, String)> {
        let games = self.games();
        let bests = bests(&games);
        let ordinary = games.iter().rev().filter(|game| bests.iter().all(|best| best.replay != game.replay));
        let mut replays = Vec::new();
        for game in ordinary.chain(bests.iter().rev().filter(|_| with_bests)) {
            let key = self.replay_key(game.replay);
            if replays.iter().all(|(listed, _)| *listed != key) {
                replays.extend(self.replay(game).map(|text| (key, text)));
            }
        }
        replays
    }

    fn keep_replays_in_budget(&mut self) {
        let mut total = 0;
        for (key, text) in self.replays_by_worth(true).iter().rev() {
            if total + text.len() > REPLAY_BUDGET {
                self.store.remove(key);
            } else {
                total += text.len();
            }
        }
    }

    fn replay_key(&self, replay: u32) -> String {
        format!("{}replay-{replay}", self.prefix)
    }
}

fn to_wire(&Played { rules, score, assisted, ended_at, replay }: &Played) -> WirePlayed {
    WirePlayed { rules: WireRules::new(&rules), score, assisted, ended_at, replay }
}

fn from_wire(games: Vec<WirePlayed>) -> Option<Vec<Played>> {
    let convert = |WirePlayed { rules, score, assisted, ended_at, replay }| {
        Some(Played { rules: rules.rules()?, score, assisted, ended_at, replay })
    };
    games.into_iter().map(convert).collect()
}
