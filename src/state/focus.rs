//! Whether one view of a game has the keyboard.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{FocusOptions, Node};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Focus {
    /// The `.snake-game` element.
    pub root: NodeRef<Div>,
    /// Whether focus is on the root or anything in it.
    pub is_inside: RwSignal<bool>,
    /// Whether the last input came from a pointer rather than a key.
    pub by_pointer: StoredValue<bool>,
}

impl Focus {
    pub(crate) fn new() -> Self {
        Self { root: NodeRef::new(), is_inside: RwSignal::new(false), by_pointer: StoredValue::new(false) }
    }

    /// Puts focus on the root.
    pub(crate) fn take(self) {
        if let Some(root) = self.root.try_get_untracked().flatten() {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = root.focus_with_options(&options);
        }
    }

    /// Someone who used a pointer on a control expects the keys to go on steering.
    pub(crate) fn take_after_a_pointer(self) {
        if self.by_pointer.try_get_value() == Some(true) {
            self.take();
        }
    }

    pub(crate) fn contains(self, node: &Node) -> bool {
        self.root.try_get_untracked().flatten().is_some_and(|root| root.contains(Some(node)))
    }
}
