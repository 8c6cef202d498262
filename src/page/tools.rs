//! The bar under the board.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos_snake::{SnakeAutopilot, SnakeContext, SnakeHelp, SnakeModePicker, SnakeScores, SnakeSettings};

const DAY_MS: u64 = 86_400_000;

#[component]
pub fn Tools(autopilot: bool, is_from_a_link: bool) -> impl IntoView {
    view! {
        <SnakeModePicker/>
        <SnakeAutopilot autostart=autopilot/>
        <SnakeScores>
            <div class="snake-actions">
                <DailyLink/>
                {is_from_a_link.then(|| view! { <OwnGameLink/> })}
            </div>
        </SnakeScores>
        <SnakeHelp/>
        <SnakeSettings/>
    }
}

#[component]
pub fn OwnGameLink() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    view! { <a class="snake-button" href=move || context.own_link("")>{move || context.strings().own_game}</a> }
}

/// It turns over at midnight UTC. A timer stands still while a computer sleeps, so a click checks too.
#[component]
fn DailyLink() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let new_day = Trigger::new();
    Effect::new(move |_| {
        new_day.track();
        Timeout::new((DAY_MS - js_sys::Date::now() as u64 % DAY_MS) as u32, move || new_day.notify())
    });
    let href = move || {
        new_day.track();
        context.own_link(&format!("daily={}", String::from(js_sys::Date::new_0().to_iso_string().slice(0, 10))))
    };
    view! { <a class="snake-button" href=href on:click=move |_| new_day.notify()>{move || context.strings().daily}</a> }
}
