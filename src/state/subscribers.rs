//! Hands a game's events to whoever listens.

use std::sync::Arc;

use leptos::prelude::*;

use crate::session::Event;

pub(super) type Listener = Arc<dyn Fn(&Event) + Send + Sync>;

#[derive(Clone, Copy)]
pub(super) struct Subscribers {
    listeners: StoredValue<Vec<Listener>>,
    delivering: StoredValue<bool>,
}

impl Subscribers {
    pub(super) fn new() -> Self {
        Self { listeners: StoredValue::new(Vec::new()), delivering: StoredValue::new(false) }
    }

    /// Keeps `listener` until the current owner is cleaned up.
    pub(super) fn add(self, listener: Listener) {
        self.listeners.try_update_value(|listeners| listeners.push(listener.clone()));
        on_cleanup(move || {
            self.listeners.try_update_value(|listeners| listeners.retain(|other| !Arc::ptr_eq(other, &listener)));
        });
    }

    /// No lock is held while a listener runs, so it may send commands or unmount the game. Events
    /// that it causes wait their turn, so that everyone hears them in order.
    pub(super) fn deliver(self, next: &dyn Fn() -> Option<Event>) {
        if self.delivering.try_update_value(|delivering| std::mem::replace(delivering, true)) != Some(false) {
            return;
        }
        while let Some(event) = next() {
            for listener in self.listeners.try_get_value().unwrap_or_default() {
                let is_listening = |all: &Vec<Listener>| all.iter().any(|other| Arc::ptr_eq(other, &listener));
                if self.listeners.try_with_value(is_listening) == Some(true) {
                    untrack(|| listener(&event));
                }
            }
        }
        self.delivering.try_set_value(false);
    }
}
