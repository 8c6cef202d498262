//! Keys, as heard on the game's root.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use crate::browser::dom::is_within;
use crate::input::keys;
use crate::session::{Command, Status};
use crate::state::{Focus, SnakeContext};

/// Returns the root's `keydown` handler.
pub(crate) fn use_keyboard(context: SnakeContext, focus: Focus) -> impl Fn(KeyboardEvent) + Copy {
    move |event| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let after_a_pointer = focus.by_pointer.try_update_value(std::mem::take) == Some(true);
        if is_for_a_control(&event, after_a_pointer) {
            return;
        }
        let game = context.controller();
        let (running, two_keys) = untrack(|| (game.status().get() == Status::Running, context.has_two_key_steering()));
        let Some(command) = keys::command(&event.code(), &event.key(), running, two_keys) else { return };
        // With nothing to pause or dismiss, Escape is the page's: it may close a dialog around the game.
        let shows_a_result = game.ending().get_untracked().is_some() && !game.is_dismissed().get_untracked();
        if command == Command::Cancel && !game.is_going().get_untracked() && !shows_a_result {
            return;
        }
        event.prevent_default();
        if !event.repeat() {
            // First, because the command may remove the control that has focus.
            focus.take();
            game.dispatch(command);
        }
    }
}

/// Whether the focused control has a use of its own for the key.
fn is_for_a_control(event: &KeyboardEvent, after_a_pointer: bool) -> bool {
    let target = event_target::<Element>(event);
    is_within(&target, ".snake-game dialog, input, textarea, [contenteditable]")
        // A list that a pointer opened and left keeps focus, but the player expects the game to have it.
        || (is_within(&target, "select") && !after_a_pointer)
        || (is_within(&target, ".snake-game :is(button, a)") && matches!(event.key().as_str(), " " | "Enter"))
}
