//! The card that offers to start or resume.

use leptos::prelude::*;

use super::card::Card;
use crate::components::widgets::{Button, play_command};
use crate::{Driver, SnakeContext, SnakeController, Status};

#[component]
pub(super) fn StartCard() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let is_paused = move || game.status().get() == Status::Paused && game.driver().get() != Driver::Demo;
    let label = move || if is_paused() { context.strings().resume } else { context.strings().play };
    let keys = move || if is_paused() { context.strings().resume_by_key } else { context.strings().start_by_key };
    // During a demo the head is on the move, and the card would jump about.
    let place = move || if game.driver().get() == Driver::Demo { "edge" } else { clear_third(game) };
    let play = move |click| {
        context.focus();
        game.dispatch(play_command(&click));
    };
    view! {
        <Show when=is_paused>
            <div class="snake-veil"></div>
        </Show>
        <Card class="snake-card snake-prompt" place keys>
            <Show when=is_paused>
                <p class="snake-title">{move || context.strings().paused}</p>
            </Show>
            <Button label primary=true on:click=play/>
            <p class="snake-hint snake-for-touch">{move || context.strings().tap_to_play}</p>
        </Card>
    }
}

/// The third of the board that is furthest from both the head and the first food.
fn clear_third(game: SnakeController) -> &'static str {
    let height = u32::from(game.rules().get().board().height());
    let cells = [game.snake().read().first().copied(), game.food().read().first().copied()];
    // In sixths of a row, so that the middles of rows and of thirds are whole numbers.
    let clearance =
        |middle: u32| cells.iter().flatten().map(|cell| (6 * u32::from(cell.row) + 3).abs_diff(middle * height)).min();
    let thirds = [("middle", 3), ("upper", 1), ("lower", 5)];
    thirds.into_iter().max_by_key(|&(_, middle)| clearance(middle)).map_or("lower", |(name, _)| name)
}
