//! Swipes.

use leptos::prelude::*;
use web_sys::PointerEvent;

use crate::browser::dom::is_within;
use crate::input::swipe::Swipe;
use crate::session::{Driver, Status};
use crate::state::{SnakeContext, SnakeController};

/// Returns the root's `pointerdown` and `pointermove` handlers.
pub(crate) fn use_swipe(context: SnakeContext, standalone: bool) -> (impl Fn(PointerEvent), impl Fn(PointerEvent)) {
    // The finger that is steering, by its pointer id.
    let finger = StoredValue::new(None::<(i32, Swipe)>);
    let on_down = move |event: PointerEvent| {
        let steers = may_steer(context.controller(), standalone, &event);
        finger.try_set_value(steers.then(|| (event.pointer_id(), Swipe::begin(point(&event)))));
    };
    let on_move = move |event: PointerEvent| {
        let turn = finger.try_update_value(|finger| match finger {
            Some((id, swipe)) if *id == event.pointer_id() && event.buttons() != 0 => swipe.move_to(point(&event)),
            _ => None,
        });
        if let Some(direction) = turn.flatten() {
            context.focus();
            context.steer(direction);
        }
    };
    (on_down, on_move)
}

fn may_steer(game: SnakeController, standalone: bool, event: &PointerEvent) -> bool {
    let target = event_target(event);
    let is_mid_game = game.status().try_get_untracked() == Some(Status::Running)
        && game.driver().try_get_untracked() == Some(Driver::Player);
    // An embedded game leaves swipes to the page's scrolling unless a player is in mid-game.
    (standalone || (is_mid_game && is_within(&target, ".snake-stage")))
        && event.pointer_type() != "mouse"
        && !is_within(&target, ".snake-game dialog, .snake-pad, .snake-hud button, .snake-tools > *")
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}
