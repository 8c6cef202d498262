//! The messages that wait for the player to close them.

use leptos::prelude::*;

use crate::notice::Notice;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Notices(RwSignal<Vec<Notice>>);

impl Notices {
    pub(crate) fn new() -> Self {
        Self(RwSignal::new(Vec::new()))
    }

    /// It is reactive.
    pub(crate) fn all(self) -> Vec<Notice> {
        self.0.try_get().unwrap_or_default()
    }

    pub(crate) fn add(self, notice: Notice) {
        self.0.try_update(|notices| {
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        });
    }

    pub(crate) fn retain(self, keep: fn(&Notice) -> bool) {
        self.0.try_update(|notices| notices.retain(keep));
    }
}
