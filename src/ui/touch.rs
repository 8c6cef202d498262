//! Swipes.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::SnakeContext;
use super::focus::is_within;
use crate::input::swipe::Swipe;
use crate::session::Status;

#[derive(Clone, Copy)]
pub(super) struct Touch {
    cx: SnakeContext,
    /// The finger that is steering, by its pointer id.
    finger: StoredValue<Option<(i32, Swipe)>>,
}

impl Touch {
    pub(super) fn new(cx: SnakeContext) -> Self {
        Self { cx, finger: StoredValue::new(None) }
    }

    pub(super) fn on_down(self, event: &PointerEvent) {
        let (target, now) = (event_target(event), self.cx.game.now());
        // A guest leaves swipes to the page's scrolling unless a player is in mid-game.
        let is_ours =
            self.cx.standalone || (now.status == Status::Running && !now.piloted && is_within(&target, ".snake-stage"));
        let steers = is_ours
            && event.pointer_type() != "mouse"
            && !is_within(&target, ".snake-game dialog, .snake-pad, .snake-hud button, .snake-tools > *");
        self.finger.try_set_value(steers.then(|| (event.pointer_id(), Swipe::begin(point(event)))));
    }

    pub(super) fn on_move(self, event: &PointerEvent) {
        let turn = self.finger.try_update_value(|finger| match finger {
            Some((id, swipe)) if *id == event.pointer_id() && event.buttons() != 0 => swipe.move_to(point(event)),
            _ => None,
        });
        if let Some(way) = turn.flatten() {
            self.cx.focus();
            self.cx.steer(way);
        }
    }
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}
