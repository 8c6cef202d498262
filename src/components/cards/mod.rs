//! What lies over the board while it is not being played. It uses only the crate's public API, so
//! a host can build the same.

mod card;
mod result;
mod start;

use leptos::prelude::*;

use crate::{Driver, SnakeContext, Status};
use result::ResultCard;
use start::StartCard;

#[component]
pub(crate) fn Cards(result_actions: ViewFn) -> impl IntoView {
    let game = expect_context::<SnakeContext>().controller();
    let (driver, countdown) = (game.driver(), game.countdown());
    let waits_for_a_player = move || match driver.get() {
        Driver::Demo => true,
        Driver::Replay => false,
        _ => countdown.get().is_none() && matches!(game.status().get(), Status::Ready | Status::Paused),
    };
    // A pilot's finished board is the point of watching it, so nothing covers it.
    let has_a_result =
        move || driver.get() == Driver::Player && game.ending().get().is_some() && !game.is_dismissed().get();
    view! {
        <Show when=waits_for_a_player>
            <StartCard/>
        </Show>
        <Show when=move || countdown.get().is_some()>
            <div class="snake-countdown">{move || countdown.get().unwrap_or(1)}</div>
        </Show>
        <Show when=has_a_result>
            <ResultCard actions=result_actions.clone()/>
        </Show>
    }
}
