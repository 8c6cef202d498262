//! Gamepads, which can only be polled.

use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;

use crate::browser::gamepad;
use crate::input::gamepad::Reading;
use crate::session::Status;
use crate::state::{Focus, SnakeContext};

const POLL_MS: u32 = 16;

/// Polls while the game has focus and a pad is connected.
pub(crate) fn use_gamepads(context: SnakeContext, focus: Focus) {
    let plugged = Trigger::new();
    for name in ["gamepadconnected", "gamepaddisconnected"] {
        let _ = use_event_listener(use_window(), ev::Custom::<web_sys::Event>::new(name), move |_| plugged.notify());
    }
    Effect::new(move |_| {
        plugged.track();
        let mut before = focus.is_inside.get().then(gamepad::read)??;
        Some(Interval::new(POLL_MS, move || {
            let now = gamepad::read().unwrap_or_default();
            if now != before {
                on_change(context, focus, now, std::mem::replace(&mut before, now));
            }
        }))
    });
}

fn on_change(context: SnakeContext, focus: Focus, now: Reading, before: Reading) {
    let Some(root) = focus.root.try_get_untracked().flatten() else { return };
    let game = context.controller();
    let in_a_dialog = matches!(root.query_selector(".snake-dialog[open]"), Ok(Some(_)));
    let running = game.status().get_untracked() == Status::Running;
    let two_keys = untrack(|| context.has_two_key_steering());
    if let Some(command) = now.command(before, running, two_keys).filter(|_| !in_a_dialog) {
        focus.take();
        game.dispatch(command);
    }
}
