//! The unfinished games in storage. Each has a name of its own, which is its identity.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Saves, version_1};
use crate::engine::{Dealing, Game, Record, Rules, Setup, Summary};
use crate::format::{Kind, WireRules, checksum, from_bytes, to_bytes};
use crate::replay::decode;

const MOST_UNFINISHED: usize = 20;
const KIND: Kind = Kind::new(b'U', 1);
/// Between the label and the replay. It is not in base64's alphabet.
const SEPARATOR: char = '.';

/// The page that a game is being played on.
#[derive(Clone, Debug)]
pub(crate) enum Home {
    Own,
    /// One opened by a link to this setup.
    Link(Setup),
}

/// What is known of a stored game without playing its record through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub name: String,
    pub rules: Rules,
    pub score: u32,
    /// Milliseconds since 1970. Version 1 kept no time, so its games have only their order here.
    pub played_at: u64,
    /// Whether the player's own page opens on it.
    pub(super) is_own: bool,
    /// Whether a link opens on it and, if so, whether that link names a seed.
    pub(super) link_has_seed: Option<bool>,
}

/// Frozen as version 1 of its kind.
#[derive(Serialize, Deserialize)]
struct WireLabel {
    rules: WireRules,
    score: u32,
    played_at: u64,
    is_own: bool,
    link_has_seed: Option<bool>,
}

impl Unfinished {
    /// The number that its scores carry.
    pub(super) fn id(&self) -> u32 {
        checksum(self.name.as_bytes())
    }

    /// The day that it was last played is known, unless version 1 stored it.
    pub(crate) fn has_a_date(&self) -> bool {
        self.played_at > version_1::LATEST_TIME
    }

    pub(super) fn add_home(&mut self, home: &Home) {
        match home {
            Home::Own => self.is_own = true,
            Home::Link(setup) => self.link_has_seed = Some(setup.seed.is_some()),
        }
    }

    /// A link's speed may change in mid-game, so it does not tell games apart.
    pub(super) fn may_open_on(&self, home: &Home) -> bool {
        match home {
            Home::Own => self.is_own,
            Home::Link(link) => {
                self.link_has_seed == Some(link.seed.is_some())
                    && self.rules.at_any_speed() == link.rules.at_any_speed()
            }
        }
    }

    /// The setup of the link that would open on this game.
    pub(super) fn link(&self, record: &Record) -> Setup {
        match self.link_has_seed {
            Some(true) => Setup { rules: self.rules, ..record.setup.clone() },
            _ => self.rules.into(),
        }
    }

    pub(super) fn to_text(&self, replay: &str) -> Option<String> {
        let Self { rules, score, played_at, is_own, link_has_seed, .. } = *self;
        let label = WireLabel { rules: WireRules::new(&rules), score, played_at, is_own, link_has_seed };
        Some(format!("{}{SEPARATOR}{replay}", KIND.seal(&to_bytes(&label)).ok()?))
    }

    fn from_text(name: &str, text: &str) -> Option<Self> {
        let WireLabel { rules, score, played_at, is_own, link_has_seed } = from_bytes(&KIND.open(text).ok()?.1).ok()?;
        Some(Self { name: name.into(), rules: rules.rules().ok()?, score, played_at, is_own, link_has_seed })
    }
}

impl Home {
    /// Whether `record` has the seed and the start that this page asks for.
    pub(super) fn deals(&self, record: &Record) -> bool {
        let Self::Link(link) = self else { return true };
        // A link written for version 1 names no dealing, and must still open its game.
        let is_dealt_alike = link.dealing == Dealing::default() || link.dealing == record.setup.dealing;
        is_dealt_alike
            && link.position == record.setup.position
            && link.seed.is_none_or(|seed| record.setup.seed == Some(seed))
    }
}

/// The replay in a stored game's text. Version 1 stored it with no label.
pub(super) fn replay_in(text: &str) -> &str {
    text.split_once(SEPARATOR).map_or(text, |(_, replay)| replay)
}

impl Saves {
    /// The most recently played first.
    pub(crate) fn unfinished_games(&mut self) -> Vec<Unfinished> {
        let mut games: Vec<_> = self.game_names().iter().filter_map(|name| self.label_of(name)).collect();
        games.sort_by(|one, other| (Reverse(one.played_at), &one.name).cmp(&(Reverse(other.played_at), &other.name)));
        games
    }

    pub(super) fn game_names(&self) -> Vec<String> {
        self.names().into_iter().filter(|name| name.starts_with("game")).collect()
    }

    pub(super) fn new_game_name(&self) -> String {
        format!("game-{}", (self.world.random)())
    }

    pub(super) fn label_of(&mut self, name: &str) -> Option<Unfinished> {
        let text = self.get(name)?;
        Unfinished::from_text(name, &text).or_else(|| self.version_1_label(name, &text))
    }

    /// Its record, and the game as that leaves it.
    pub(super) fn read_game(&mut self, name: &str) -> Option<(Record, Game)> {
        decode(replay_in(&self.get(name)?)).ok()
    }

    /// A time later than that of every stored game.
    pub(super) fn next_played_at(&mut self) -> u64 {
        let names = self.game_names();
        let latest =
            names.iter().filter_map(|name| Some(Unfinished::from_text(name, &self.get(name)?)?.played_at)).max();
        self.time_after(latest)
    }

    /// Past the limit the least recently played games go, once their scores are safe.
    pub(super) fn drop_old_games(&mut self) {
        if self.game_names().len() <= MOST_UNFINISHED {
            return;
        }
        for old in self.unfinished_games().into_iter().skip(MOST_UNFINISHED) {
            if let Some((record, game)) = self.read_game(&old.name)
                && self.add_scores(old.id(), &Summary::new(&game, record), true)
            {
                self.remove(&old.name);
            }
        }
    }
}
