//! The prop that turns saving on.

use super::SnakeContext;
use super::storage::{Keeper, Purpose};

/// The name under which a game keeps its settings, scores and unfinished game in `localStorage`.
/// A string converts into one.
#[derive(Clone, Debug)]
pub struct StorageKey {
    name: String,
    purpose: Purpose,
    /// Named only here, so a host that never makes a key links none of the saving code.
    attach: fn(&str, Purpose, SnakeContext, bool),
}

impl StorageKey {
    /// Marks the game as begun from a link. It is saved in a slot of its own, and its rules never
    /// replace the player's.
    #[must_use]
    pub fn for_link(self) -> Self {
        Self { purpose: Purpose::Link, ..self }
    }

    /// Marks the game as one to watch. No unfinished game is loaded or saved, and its rules never
    /// replace the player's.
    #[must_use]
    pub fn for_demo(self) -> Self {
        Self { purpose: Purpose::Demo, ..self }
    }

    pub(super) fn attach(self, cx: SnakeContext, host_sets_rules: bool) {
        (self.attach)(&self.name, self.purpose, cx, host_sets_rules);
    }
}

impl From<String> for StorageKey {
    fn from(name: String) -> Self {
        Self { name, purpose: Purpose::Own, attach: Keeper::attach }
    }
}

impl From<&str> for StorageKey {
    fn from(name: &str) -> Self {
        name.to_owned().into()
    }
}
