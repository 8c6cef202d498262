//! What a player keeps between visits: settings, scores, replays and unfinished games.

mod games;
mod memory;
mod scores;
mod settings;
#[cfg(test)]
mod tests;

pub(crate) use games::Slot;
pub(crate) use memory::MemoryStore;
pub(crate) use scores::{Played, best_score, bests};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::notice::Cause;
use crate::replay::envelope::{self, Kind};
use crate::replay::wire;

/// A name, then the names to fall back on when it holds something that cannot be read.
const SPARE_SUFFIXES: [&str; 3] = ["", "~", "~~"];

/// Storage that is blocked or full.
#[derive(Debug)]
pub(crate) struct Refused;

pub(crate) trait Store: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Tabs share no lock, so every change reads afresh just before it writes.
pub(crate) struct Saves {
    store: Box<dyn Store>,
    prefix: String,
    /// The key and text of the unfinished game, as this tab last read or wrote it.
    held: Option<(String, String)>,
    /// Results that storage would not take, which still count for this visit.
    unsaved: Vec<Played>,
    troubles: Vec<Cause>,
    told: usize,
}

impl Saves {
    pub(crate) fn new(store: Box<dyn Store>, storage_key: &str) -> Self {
        // Encoded, so that no key's prefix can begin with another's.
        let prefix = format!("leptos-snake/{}/", utf8_percent_encode(storage_key, NON_ALPHANUMERIC));
        Self { store, prefix, held: None, unsaved: Vec::new(), troubles: Vec::new(), told: 0 }
    }

    /// Each kind of trouble comes out once.
    pub(crate) fn next_trouble(&mut self) -> Option<Cause> {
        let trouble = self.troubles.get(self.told)?.clone();
        self.told += 1;
        Some(trouble)
    }

    pub(crate) fn erase(&mut self) {
        self.held = None;
        self.unsaved.clear();
        for key in self.store.keys().iter().filter(|key| key.starts_with(&self.prefix)) {
            self.store.remove(key);
        }
    }

    fn note(&mut self, trouble: Cause) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    /// The key under which `name` may be written: the first that is empty or that `read` accepts.
    fn locate(&mut self, name: &str, read: &mut dyn FnMut(String) -> bool) -> Option<String> {
        for suffix in SPARE_SUFFIXES {
            let key = format!("{}{name}{suffix}", self.prefix);
            match self.store.get(&key).map(|text| text.map(&mut *read)) {
                Ok(Some(false)) => {}
                Ok(found) => {
                    // Once a spare is in use, the player has already been told.
                    if found.is_none() && !suffix.is_empty() {
                        self.note(Cause::CannotRead);
                    }
                    return Some(key);
                }
                Err(Refused) => {
                    self.note(Cause::CannotSave);
                    return None;
                }
            }
        }
        self.note(Cause::CannotRead);
        None
    }

    /// A document's key, and its value or the default.
    fn read<Wire: DeserializeOwned, T: Default>(
        &mut self,
        name: &str,
        kind: Kind,
        convert: fn(Wire) -> Option<T>,
    ) -> (Option<String>, T) {
        let mut value = None;
        let key = self.locate(name, &mut |text| {
            value = envelope::open(kind, &text).ok().and_then(|body| convert(postcard::from_bytes(&body).ok()?));
            value.is_some()
        });
        (key, value.unwrap_or_default())
    }

    fn write(&mut self, key: Option<String>, kind: Kind, value: &impl Serialize) -> bool {
        match (key, envelope::seal(kind, &wire::to_bytes(value))) {
            (Some(key), Ok(text)) => self.put(&key, &text, true),
            _ => false,
        }
    }

    /// Writes `text`, giving up old replays to make room. Those of best scores go only for
    /// something `vital`, and none goes if that could not free enough.
    fn put(&mut self, key: &str, text: &str, vital: bool) -> bool {
        if self.store.set(key, text).is_ok() {
            return true;
        }
        let mut given_up = Vec::new();
        for (replay_key, replay) in self.replays_by_worth(vital) {
            self.store.remove(&replay_key);
            given_up.push((replay_key, replay));
            if self.store.set(key, text).is_ok() {
                return true;
            }
        }
        for (replay_key, replay) in given_up {
            // It fitted a moment ago, and the trouble is noted either way.
            let _ = self.store.set(&replay_key, &replay);
        }
        self.note(Cause::CannotSave);
        false
    }
}
