//! The autopilot's buttons.

use leptos::prelude::*;

use super::part::Part;
use crate::autopilot::Autopilot;
use crate::components::widgets::{IconButton, icons};
use crate::session::{Command, Driver};
use crate::state::{SnakeContext, SnakeController};

/// More than any pace can use, so the game runs at its limit.
const FAST_FORWARD_PERCENT: u32 = 400_000;

/// A button that hands the game to the [`Autopilot`], and one that fast-forwards it. Any steering
/// takes control back.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame><SnakeAutopilot/></SnakeGame> }
/// # }
/// ```
#[component]
pub fn SnakeAutopilot(
    /// Starts playing on mount, with or without focus.
    #[prop(optional)]
    autostart: bool,
) -> impl IntoView {
    view! { <Part><AutopilotButtons autostart/></Part> }
}

#[component]
fn AutopilotButtons(autostart: bool) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    if autostart {
        Effect::new(move |_| engage(game));
    }
    let is_engaged = Signal::derive(move || game.driver().get() == Driver::Pilot && game.ending().get().is_none());
    let is_fast = Signal::derive(move || game.rate().get() > 100);
    let toggle = move |_| {
        if is_engaged.get() {
            // A pause gives the player time to find the snake.
            game.pause();
            game.take_back();
        } else {
            engage(game);
        }
    };
    view! {
        <Show when=move || is_engaged.get()>
            <IconButton
                icon=icons::FAST_FORWARD
                label=move || context.strings().fast_forward
                pressed=is_fast
                on:click=move |_| game.set_rate(if is_fast.get() { 100 } else { FAST_FORWARD_PERCENT })
            />
        </Show>
        <IconButton icon=icons::ROBOT label=move || context.strings().autopilot pressed=is_engaged on:click=toggle/>
    }
}

/// Plays on with this game if it can go on, and otherwise with a new one.
fn engage(game: SnakeController) {
    game.dispatch(Command::KeepGoing);
    if game.ending().try_get_untracked().flatten().is_some() {
        game.new_game();
    }
    game.hand_over(Autopilot::new());
    game.play();
}
