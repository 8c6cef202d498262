//! The visitor's wish for less motion.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

/// False in the first render. `use_media_query` would fit, but it leaks its listener on every unmount.
pub(crate) fn use_reduced_motion() -> ReadSignal<bool> {
    let (is_reduced, set_reduced) = signal(false);
    Effect::new(move |_| {
        let query = window().match_media("(prefers-reduced-motion: reduce)").ok()??;
        set_reduced.set(query.matches());
        Some(use_event_listener(query, ev::change, move |event| {
            set_reduced.set(event_target::<web_sys::MediaQueryList>(&event).matches());
        }))
    });
    is_reduced
}
