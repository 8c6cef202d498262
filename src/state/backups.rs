//! Copying what is stored out of the browser, and back in.

use leptos::prelude::*;

use super::SnakeContext;
use crate::saves::{RestoreError, Saves};

impl SnakeContext {
    /// The stored settings, scores, replays and unfinished games as one text, for
    /// [`restore`](Self::restore). It is `None` without a `storage_key`.
    pub fn backup(self) -> Option<String> {
        let saved = self.saved?;
        saved.save();
        saved.with(Saves::backup)?
    }

    /// A small backup of the scores alone, or `None` while there are none. It is reactive.
    pub fn scores_backup(self) -> Option<String> {
        self.saved?.scores.try_with(|scores| (!scores.is_empty()).then(|| scores.to_backup()))??
    }

    /// Merges a backup into what is stored. It never lowers a best or changes a setting that the
    /// player has chosen here. Without a `storage_key` it does nothing.
    ///
    /// # Errors
    ///
    /// If the file is not a whole backup that this release can read. Nothing has then changed.
    pub fn restore(self, file: &[u8]) -> Result<(), RestoreError> {
        let Some(saved) = self.saved else { return Ok(()) };
        let restored = saved.with(|saves| saves.restore(file).map(|()| saves.settings())).transpose()?;
        if let Some(settings) = restored {
            self.choices.load_missing(settings.preferences);
            saved.catch_up();
            saved.refresh();
        }
        Ok(())
    }
}
