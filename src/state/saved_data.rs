//! The context through which a view reaches what is stored under its key.

use leptos::prelude::*;

use super::{Notices, Purpose, StorageKey};
use crate::browser::storage::LocalStorage;
use crate::engine::Rules;
use crate::saves::{MemoryStore, Played, Saves, Store};

#[derive(Clone, Copy)]
pub(crate) struct SavedData {
    saves: StoredValue<Saves>,
    notices: Notices,
    pub purpose: Purpose,
    /// Newest first.
    pub games: RwSignal<Vec<Played>>,
}

impl SavedData {
    /// It reads nothing yet, since a server has no storage.
    pub(crate) fn new(key: &StorageKey, notices: Notices) -> Self {
        let store: Box<dyn Store> = match use_context::<MemoryStore>() {
            Some(of_a_test) => Box::new(of_a_test),
            None => Box::new(LocalStorage),
        };
        let saves = StoredValue::new(Saves::new(store, &key.name));
        Self { saves, notices, purpose: key.purpose, games: RwSignal::new(Vec::new()) }
    }

    /// Uses the saves, then tells the player of any new trouble.
    pub(crate) fn with<T>(self, use_saves: impl FnOnce(&mut Saves) -> T) -> Option<T> {
        let result = self.saves.try_update_value(use_saves);
        while let Some(trouble) = self.saves.try_update_value(Saves::next_trouble).flatten() {
            self.notices.add(trouble.into());
        }
        result
    }

    /// Picks up what other tabs have added.
    pub(crate) fn refresh(self) {
        self.games.try_set(self.with(Saves::games).unwrap_or_default());
    }

    /// Keeps the player's choice of rules for their next visit, unless this one began from a link.
    pub(crate) fn remember_rules(self, rules: Rules) {
        if self.purpose == Purpose::Own {
            self.with(|saves| saves.change_settings(&|settings| settings.rules = Some(rules)));
        }
    }
}
