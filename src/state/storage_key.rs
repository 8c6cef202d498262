//! The prop that turns saving on.

/// The name under which a game keeps its settings, scores and unfinished games in `localStorage`.
/// A string converts into one.
#[derive(Clone, Debug)]
pub struct StorageKey {
    pub(super) name: String,
    pub(super) purpose: Purpose,
}

/// How the game on the board came to be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Own,
    Link,
    Demo,
}

impl StorageKey {
    /// Marks the game as begun from a link. It opens on the game last begun from the same rules
    /// and seed, and its rules never replace the player's.
    #[must_use]
    pub fn for_link(self) -> Self {
        Self { purpose: Purpose::Link, ..self }
    }

    /// Marks the game as one to watch. It opens on no unfinished game, the autopilot's games are
    /// not stored, and its rules never replace the player's.
    #[must_use]
    pub fn for_demo(self) -> Self {
        Self { purpose: Purpose::Demo, ..self }
    }
}

impl From<String> for StorageKey {
    fn from(name: String) -> Self {
        Self { name, purpose: Purpose::Own }
    }
}

impl From<&str> for StorageKey {
    fn from(name: &str) -> Self {
        name.to_owned().into()
    }
}
