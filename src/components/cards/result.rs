//! The card at the end of a game.

use leptos::prelude::*;

use super::card::Card;
use crate::components::widgets::Button;
use crate::{Command, Ending, SnakeContext};

#[component]
pub(super) fn ResultCard(actions: ViewFn) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let ending = game.ending();
    let can_go_on = move || ending.get() == Some(Ending::ReachedGoal);
    let verdict = move || ending.get().map_or("", |ending| context.strings().verdict(ending));
    let cause =
        move || ending.get().map(|ending| context.strings().cause(ending, game.length().get())).unwrap_or_default();
    let keys = move || if can_go_on() { context.strings().keep_going_by_key } else { context.strings().again_by_key };
    // Away from the crash.
    let place =
        move || if game.snake().read()[0].row <= game.rules().get().board().height() / 2 { "lower" } else { "upper" };
    view! {
        <Card class="snake-card snake-result" place keys>
            <p class="snake-title">{verdict}</p>
            <p class="snake-cause">{cause}</p>
            <p class="snake-final">
                <span class="snake-final-score">{game.score()}</span>
                <Badge/>
            </p>
            <div class="snake-actions">
                <Show when=can_go_on>
                    <Offer command=Command::KeepGoing label=move || context.strings().keep_going primary=true/>
                </Show>
                <Offer command=Command::NewGame label=move || context.strings().play_again primary=move || !can_go_on()/>
                <Offer command=Command::Dismiss label=move || context.strings().see_board primary=false/>
                {actions.run()}
            </div>
        </Card>
    }
}

/// What is special about the score, if anything.
#[component]
fn Badge() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let is_assisted = move || game.assists().get().any();
    let text = move || match context.target() {
        _ if is_assisted() => context.strings().assisted,
        Some(target) if game.score().get() > target => context.strings().target_beaten,
        _ if game.is_new_best().get() => context.strings().new_best,
        _ => "",
    };
    view! { <span class="snake-badge" data-proud=move || !is_assisted()>{text}</span> }
}

#[component]
fn Offer(
    command: Command,
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] primary: Signal<bool>,
) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let send = move |_| {
        context.focus();
        context.controller().dispatch(command);
    };
    view! { <Button label primary on:click=send/> }
}
