//! The score, beside the best and the target.

use leptos::prelude::*;

use crate::{Driver, SnakeContext, fill};

#[component]
pub(super) fn Score() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let best = move || match (game.driver().get(), game.best().get()) {
        (Driver::Replay, _) => context.strings().replay.to_owned(),
        (_, Some(best)) => fill(context.strings().best, &[&best]),
        (_, None) => String::new(),
    };
    // Under "Replay" stands any help that the watched game had, and under a best the target.
    let target = move || match (game.driver().get(), game.assists().get()) {
        (Driver::Replay, assists) if assists.autopilot => context.strings().autopilot.to_owned(),
        (Driver::Replay, assists) if assists.any() => context.strings().assisted.to_owned(),
        _ => context.target().map(|score| fill(context.strings().target, &[&score])).unwrap_or_default(),
    };
    // Two names for one animation, so that each bite starts it afresh.
    let bite = move || match (game.score().get(), game.length().get() % 2) {
        (0, _) => "none",
        (_, 0) => "even",
        _ => "odd",
    };
    view! {
        <div class="snake-scores">
            <span class="snake-unseen">{move || context.strings().score}</span>
            <span class="snake-score" data-bite=bite>{game.score()}</span>
            <span class="snake-goals">
                <span class="snake-best">{best}</span>
                <span class="snake-target">{target}</span>
            </span>
        </div>
    }
}
