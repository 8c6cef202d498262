//! The card that offers to start or resume.

use leptos::prelude::*;

use super::card::Card;
use crate::components::widgets::{Button, play_command};
use crate::{Driver, SnakeContext, Status};

#[component]
pub(super) fn StartCard() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let is_paused = move || game.status().get() == Status::Paused && game.driver().get() != Driver::Demo;
    let label = move || if is_paused() { context.strings().resume } else { context.strings().play };
    let keys = move || if is_paused() { context.strings().resume_by_key } else { context.strings().start_by_key };
    let play = move |click| {
        context.focus();
        game.dispatch(play_command(&click));
    };
    view! {
        <Show when=is_paused>
            <div class="snake-veil"></div>
        </Show>
        <Card class="snake-card snake-prompt" keys>
            <Show when=is_paused>
                <p class="snake-title">{move || context.strings().paused}</p>
            </Show>
            <Button label primary=true on:click=play/>
            <p class="snake-hint snake-for-touch">{move || context.strings().tap_to_play}</p>
        </Card>
    }
}
