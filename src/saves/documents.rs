//! Values with one fixed name, which are never written over unless they can be read.

use super::{Saves, Trouble};
use crate::format::{FormatError, Kind};

/// A name, then the names to fall back on when it holds something that cannot be read.
const SPARE_SUFFIXES: [&str; 3] = ["", "~", "~~"];

pub(super) trait Document: Sized {
    const NAME: &str;
    const KIND: Kind;

    fn from_body(version: u8, body: &[u8]) -> Result<Self, FormatError>;
    fn to_body(&self) -> Vec<u8>;

    fn to_text(&self) -> Option<String> {
        Self::KIND.seal(&self.to_body()).ok()
    }
}

/// What a document's names hold.
pub(super) struct Copies<T> {
    /// The first name that is empty or can be read.
    pub writable: Option<String>,
    /// A tab of an older release writes to a spare, so there can be more than one.
    pub readable: Vec<(String, T)>,
}

impl Saves {
    pub(super) fn copies<T: Document>(&mut self) -> Copies<T> {
        let (mut copies, mut has_unreadable) = (Copies { writable: None, readable: Vec::new() }, false);
        for name in SPARE_SUFFIXES.map(|suffix| format!("{}{suffix}", T::NAME)) {
            let read = |text: String| T::KIND.open(&text).and_then(|(version, body)| T::from_body(version, &body));
            match self.get(&name).map(read).transpose() {
                Ok(value) => {
                    copies.writable.get_or_insert_with(|| name.clone());
                    copies.readable.extend(value.map(|value| (name, value)));
                }
                Err(_) => has_unreadable = true,
            }
        }
        // Once a spare is in use, the player has already been told.
        if has_unreadable && copies.readable.is_empty() {
            self.note(Trouble::CannotRead);
        }
        copies
    }
}
