//! Swipes.

use std::cell::Cell;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::SnakeContext;
use super::focus::is_within;
use super::markup::Markup;
use crate::input::swipe::Swipe;
use crate::session::Status;

/// The finger that is steering, by its pointer id.
type Finger = Cell<Option<(i32, Swipe)>>;

pub(super) fn take_swipes(cx: SnakeContext, root: Markup) -> Markup {
    let finger = Rc::new(Finger::new(None));
    let moving = finger.clone();
    root.on(ev::pointerdown, move |event| {
        cx.pointing.try_set_value(true);
        finger.set(steers(cx, event).then(|| (event.pointer_id(), Swipe::begin(point(event)))));
    })
    .on(ev::pointermove, move |event| on_move(cx, &moving, event))
}

fn steers(cx: SnakeContext, event: &PointerEvent) -> bool {
    let (target, now) = (event_target(event), cx.game.now());
    // A guest leaves swipes to the page's scrolling unless a player is in mid-game.
    let is_ours =
        cx.standalone || (now.status == Status::Running && !now.piloted && is_within(&target, ".snake-stage"));
    is_ours
        && event.pointer_type() != "mouse"
        && !is_within(&target, ".snake-game dialog, .snake-pad, .snake-hud button, .snake-tools > *")
}

fn on_move(cx: SnakeContext, finger: &Finger, event: &PointerEvent) {
    let Some((id, mut swipe)) = finger.get().filter(|&(id, _)| id == event.pointer_id() && event.buttons() != 0) else {
        return;
    };
    let turn = swipe.move_to(point(event));
    finger.set(Some((id, swipe)));
    if let Some(way) = turn {
        cx.focus();
        cx.steer(way);
    }
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}
