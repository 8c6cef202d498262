//! Attract mode.

use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use leptos_use_element_visibility::use_element_visibility;
use web_sys::VisibilityState;

use super::part::Part;
use crate::autopilot::Autopilot;
use crate::hooks::use_reduced_motion;
use crate::session::{Driver, Event, Session, Status};
use crate::state::SnakeContext;

/// How long a finished board stays up.
const LINGER_MS: u32 = 3_000;

/// Makes the game play itself again and again until a visitor takes over, which begins a game of
/// their own. A demo is neither stored nor heard, and fires no callback. It rests while hidden or
/// off screen and under reduced motion, and it leaves a saved game alone.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame><SnakeAttract/></SnakeGame> }
/// # }
/// ```
#[component]
pub fn SnakeAttract() -> impl IntoView {
    view! { <Part><Demo/></Part> }
}

#[component]
fn Demo() -> impl IntoView {
    let SnakeContext { game, focus, .. } = expect_context();
    let (on_screen, tab) = (use_element_visibility(focus.root), use_document_visibility());
    let reduced_motion = use_reduced_motion();
    let may_run = Memo::new(move |_| on_screen.get() && tab.get() == VisibilityState::Visible && !reduced_motion.get());

    let has_a_visitor = StoredValue::new(false);
    game.subscribe(move |event| {
        if let Event::Commanded(_) = event {
            has_a_visitor.set_value(true);
        }
    });

    // These go straight to the session, because a command is how a visitor is recognised.
    let run = move || game.change(|session| session.run_demo(Box::new(Autopilot::new())));
    Effect::new(move |_| match (game.driver().get(), game.status().get(), may_run.get()) {
        (Driver::Player, Status::Ready, true) if !has_a_visitor.get_value() => run(),
        (Driver::Demo, Status::Paused, true) => run(),
        (Driver::Demo, Status::Running, false) => game.change(Session::pause),
        _ => {}
    });
    let has_ended = move || game.driver().get() == Driver::Demo && game.ending().get().is_some();
    game.use_interval(LINGER_MS, Signal::derive(move || has_ended() && may_run.get()), run);
    on_cleanup(move || game.change(Session::end_demo));
}
