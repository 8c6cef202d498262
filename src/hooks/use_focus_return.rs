//! Brings the keys back to the game.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use web_sys::MouseEvent;

use super::BUTTONS;
use crate::browser::dom;
use crate::session::Event;
use crate::state::{Focus, SnakeController};

/// Focuses the game when its controller asks, and after a click on any button that commands it.
pub(crate) fn use_focus_return(game: SnakeController, focus: Focus) {
    Effect::new(move |_| {
        if game.wants_focus.get() && focus.root.get().is_some() {
            game.wants_focus.set(false);
            focus.take();
        }
    });

    // Inside an effect, because a browser object must not be stored on a server.
    Effect::new(move |_| {
        let last_click = StoredValue::new_local(None::<MouseEvent>);
        let before_the_host = UseEventListenerOptions::default().capture(true);
        let on_click = move |click| last_click.set_value(Some(click));
        let _ = use_event_listener_with_options(document(), ev::click, on_click, before_the_host);
        game.subscribe(move |event| {
            if let Event::Commanded(_) = event
                && let Some(click) = last_click.try_get_value().flatten()
                && gives_the_keys_back(&click, game)
            {
                focus.take();
            }
        });
    });
}

fn gives_the_keys_back(click: &MouseEvent, game: SnakeController) -> bool {
    // An event has an origin only while it is being handled, so an earlier click does not count.
    let is_on_a_button = dom::origin(click).is_some_and(|target| dom::is_within(&target, BUTTONS));
    // A button pressed by key keeps focus, unless the snake now needs steering.
    let needs_keys = click.detail() > 0 || game.is_going().get_untracked();
    let is_typing = || dom::focused_element().is_some_and(|focused| dom::is_within(&focused, "input, textarea"));
    is_on_a_button && needs_keys && !is_typing()
}
