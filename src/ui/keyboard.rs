//! Keys, as heard on the game's root.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::SnakeContext;
use super::focus::is_within;
use crate::input::keys;
use crate::session::{Command, Status};

pub(super) fn on_key_down(cx: SnakeContext, event: &KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let was_pointing = cx.pointing.try_update_value(std::mem::take) == Some(true);
    let (target, key) = (event_target::<Element>(event), event.key());
    // A list that a pointer opened and left keeps focus, but the player expects the game to have it.
    let left_by_pointer = was_pointing && is_within(&target, "select");
    let keeps_the_key = is_within(&target, ".snake-game dialog, input, textarea, [contenteditable]")
        || (is_within(&target, "select") && !left_by_pointer)
        || (is_within(&target, ".snake-game :is(button, a)") && matches!(key.as_str(), " " | "Enter"));
    if keeps_the_key {
        return;
    }
    let now = cx.game.now();
    let Some(command) =
        keys::command(&event.code(), &key, now.status == Status::Running, untrack(|| cx.has_two_keys()))
    else {
        return;
    };
    // With nothing to pause or dismiss, Escape is the page's: it may close a dialog around the game.
    let at_rest = !now.is_going() && (now.ending.is_none() || now.dismissed);
    if command == Command::Cancel && at_rest {
        return;
    }
    event.prevent_default();
    if !event.repeat() {
        cx.send(command);
    }
}
