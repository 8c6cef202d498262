//! Unfinished games.

use super::Saves;
use crate::engine::{Game, Record, Setup};
use crate::notice::Cause;
use crate::replay::decode;
use crate::replay::envelope::{Kind, checksum};
use crate::replay::wire::{WireRules, to_bytes};

const MOST_VISITS: usize = 8;

/// Where an unfinished game is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Own,
    /// A game begun from a link.
    Visit(u32),
}

impl Slot {
    pub(crate) fn visit(setup: &Setup) -> Self {
        // The speed may change in mid-game, so it does not tell links apart.
        let rules = WireRules::new(&setup.rules.at_any_speed());
        Self::Visit(checksum(&to_bytes(&(rules, setup.seed))))
    }

    fn name(self) -> String {
        match self {
            Self::Own => "game".into(),
            Self::Visit(link) => format!("game-{link}"),
        }
    }
}

impl Saves {
    pub(crate) fn load_game(&mut self, slot: Slot) -> Option<(Record, Game)> {
        let mut found = None;
        let key = self.locate(&slot.name(), &mut |text| {
            found = decode(&text).ok().map(|game| (text, game));
            found.is_some()
        })?;
        let (text, game) = found?;
        self.held = Some((key, text));
        Some(game)
    }

    pub(crate) fn save_game(&mut self, slot: Slot, record: &Record) {
        let Ok(text) = record.encode() else { return self.note(Cause::TooLongToSave) };
        let held = self.held.take();
        let ours = held.as_ref().map(|(_, text)| text);
        // A paused tab that closes must not write over what another tab has played since.
        let key = (ours != Some(&text))
            .then(|| self.locate(&slot.name(), &mut |stored| Some(&stored) == ours || decode(&stored).is_ok()))
            .flatten();
        let Some(key) = key.filter(|key| self.put(key, &text, true)) else {
            self.held = held;
            return;
        };
        if let (Slot::Visit(link), None) = (slot, held) {
            self.list_visit(link);
        }
        self.held = Some((key, text));
    }

    /// Removes this tab's unfinished game, unless another tab has saved its own there since.
    pub(crate) fn forget_game(&mut self) {
        if let Some((key, text)) = self.held.take()
            && self.store.get(&key).ok().flatten() == Some(text)
        {
            self.store.remove(&key);
        }
    }

    /// Keeps the newest few links' games.
    fn list_visit(&mut self, link: u32) {
        let (key, mut links) = self.read("visits", Kind::Visits, Some::<Vec<u32>>);
        let key_of = |link: u32| format!("{}{}", self.prefix, Slot::Visit(link).name());
        links.retain(|&other| other != link && matches!(self.store.get(&key_of(other)), Ok(Some(_))));
        links.insert(0, link);
        for old in links.split_off(MOST_VISITS.min(links.len())) {
            if matches!(self.store.get(&key_of(old)), Ok(Some(text)) if decode(&text).is_ok()) {
                self.store.remove(&key_of(old));
            }
        }
        self.write(key, Kind::Visits, &links);
    }
}
