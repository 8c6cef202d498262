//! What a player keeps between visits: settings, scores, replays and unfinished games.
//!
//! Tabs share no lock, so every change reads afresh just before it writes.

mod backup;
mod documents;
mod held_game;
mod replays;
mod scores;
mod scoring;
mod settings;
mod store;
#[cfg(test)]
mod tests;
mod unfinished;
mod version_1;

pub(crate) use backup::MOST_BACKUP_BYTES;
pub use backup::RestoreError;
pub(crate) use scores::{Played, Scores};
pub(crate) use store::{MemoryStore, Refused, Store};
pub(crate) use unfinished::{Home, Unfinished};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use held_game::HeldGame;

/// It holds a random number from the first write until everything is erased. A tab that finds
/// another number, or none, knows of an erasure without anything being left behind to say so.
const GENERATION: &str = "generation";

/// Something about storage that the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    CannotSave,
    CannotRead,
    TooLongToSave,
}

/// The two things that saving needs from the world besides a store.
#[derive(Clone, Copy)]
pub(crate) struct World {
    /// Milliseconds since 1970.
    pub now: fn() -> u64,
    pub random: fn() -> u32,
}

/// One tab's view of what is stored under one storage key.
pub(crate) struct Saves {
    store: Box<dyn Store>,
    prefix: String,
    world: World,
    generation: Option<String>,
    held: Option<HeldGame>,
    /// Scores that storage would not take, which still count for this visit.
    unsaved: Scores,
    troubles: Vec<Trouble>,
    told: usize,
}

impl Saves {
    pub(crate) fn new(store: Box<dyn Store>, storage_key: &str, world: World) -> Self {
        // Encoded, so that no key's prefix can begin with another's.
        let prefix = format!("leptos-snake/{}/", utf8_percent_encode(storage_key, NON_ALPHANUMERIC));
        let (unsaved, troubles) = (Scores::default(), Vec::new());
        Self { store, prefix, world, generation: None, held: None, unsaved, troubles, told: 0 }
    }

    /// Each kind of trouble comes out once.
    pub(crate) fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.told)?;
        self.told += 1;
        Some(trouble)
    }

    pub(crate) fn erase(&mut self) {
        (self.held, self.generation, self.unsaved) = (None, None, Scores::default());
        for name in self.names() {
            self.remove(&name);
        }
    }

    /// After another tab has erased everything, this one must not write back what it remembers.
    fn check_for_erasure(&mut self) {
        let found = self.get(GENERATION);
        if self.generation.is_some() && found != self.generation {
            self.unsaved = Scores::default();
            if let Some(held) = &mut self.held {
                held.was_erased = true;
            }
        }
        self.generation = found;
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    fn names(&self) -> Vec<String> {
        self.store.keys().iter().filter_map(|key| key.strip_prefix(&self.prefix)).map(String::from).collect()
    }

    fn get(&mut self, name: &str) -> Option<String> {
        self.store.get(&format!("{}{name}", self.prefix)).unwrap_or_else(|Refused| {
            self.note(Trouble::CannotSave);
            None
        })
    }

    /// Returns whether the store took it.
    fn set(&mut self, name: &str, text: &str) -> bool {
        self.check_for_erasure();
        if self.generation.is_none() {
            let generation = (self.world.random)().to_string();
            self.generation =
                self.store.set(&format!("{}{GENERATION}", self.prefix), &generation).ok().map(|()| generation);
        }
        self.store.set(&format!("{}{name}", self.prefix), text).is_ok()
    }

    fn remove(&self, name: &str) {
        self.store.remove(&format!("{}{name}", self.prefix));
    }
}
