//! The length, level, speed and bonus.

use leptos::prelude::*;

use crate::{SnakeContext, fill};

#[component]
pub(super) fn Figures() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let speed = move || {
        let figure = moves_a_second(game.interval().get(), context.decimal_mark());
        fill(context.strings().moves_a_second, &[&figure])
    };
    let bonus = move || {
        let bonus = game.bonus().get().filter(|_| game.ending().get().is_none());
        bonus.map(|bonus| fill(context.strings().bonus_left, &[&bonus.moves_left])).unwrap_or_default()
    };
    view! {
        <div class="snake-figures">
            <Figure label=move || context.strings().length value=move || game.length().get().to_string()/>
            <Show when=move || game.rules().get().has_levels()>
                <Figure label=move || context.strings().level value=move || game.level().get().to_string()/>
            </Show>
            <Figure label=move || context.strings().speed value=speed/>
            <Show when=move || game.rules().get().has_bonus()>
                <span class="snake-bonus">{bonus}</span>
            </Show>
        </div>
    }
}

#[component]
fn Figure(#[prop(into)] label: Signal<&'static str>, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! { <span class="snake-figure">{label} " " <b class="snake-value">{value}</b></span> }
}

/// To one decimal place, which is left out if it is 0.
fn moves_a_second(interval: u32, decimal_mark: char) -> String {
    let tenths = (10_000 + interval / 2) / interval;
    match (tenths / 10, tenths % 10) {
        (whole, 0) => whole.to_string(),
        (whole, tenth) => format!("{whole}{decimal_mark}{tenth}"),
    }
}
