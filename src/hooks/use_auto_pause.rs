//! Pauses when the player leaves.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_document::use_document;
use leptos_use_document_visibility::use_document_visibility;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use web_sys::{MouseEvent, VisibilityState};

use super::BUTTONS;
use crate::browser::dom;
use crate::session::Driver;
use crate::state::{Focus, SnakeController};

/// Hiding the tab always pauses. Losing focus pauses a player's game, unless `pause_on_blur` is off.
pub(crate) fn use_auto_pause(game: SnakeController, focus: Focus, pause_on_blur: MaybeProp<bool>) {
    let visibility = use_document_visibility();
    let on_visibility = move |now: &VisibilityState, _: Option<&_>, _| {
        if *now == VisibilityState::Hidden {
            game.interrupt();
        }
    };
    Effect::watch(move || visibility.get(), on_visibility, false);

    let is_pressing = use_press_on_a_host_button(focus);
    let on_attention = move |is_here: &bool, _: Option<&_>, _| {
        if !is_here && pause_on_blur.get_untracked() != Some(false) && game.driver().get_untracked() == Driver::Player {
            game.interrupt();
        }
    };
    Effect::watch(move || focus.is_inside.get() || is_pressing.get(), on_attention, false);
}

/// A host's Pause button takes focus before its click. Pausing at once would make a toggle resume,
/// so this stays true until the click is over.
fn use_press_on_a_host_button(focus: Focus) -> ReadSignal<bool> {
    let (is_pressing, set_pressing) = signal(false);
    let on_down = move |event: MouseEvent| {
        let is_a_hosts = |target| dom::is_within(&target, BUTTONS) && !focus.contains(&target);
        // Other mouse buttons can open a menu and never report their release.
        if event.button() == 0 && focus.is_inside.get_untracked() && dom::origin(&event).is_some_and(is_a_hosts) {
            set_pressing.set(true);
        }
    };
    let on_up = move |_: MouseEvent| {
        if is_pressing.get_untracked() {
            set_timeout(move || _ = set_pressing.try_set(false), Default::default());
        }
    };
    let before_the_host = UseEventListenerOptions::default().capture(true);
    let _ = use_event_listener_with_options(use_document(), ev::mousedown, on_down, before_the_host);
    let _ = use_event_listener_with_options(use_document(), ev::mouseup, on_up, before_the_host);
    is_pressing
}
