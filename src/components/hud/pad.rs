//! The on-screen pad.

use leptos::prelude::*;

use crate::components::widgets::{Icon, icons};
use crate::{Direction, SnakeContext};

#[component]
pub(crate) fn Pad() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    view! {
        <div class="snake-pad" data-keys=move || if context.has_two_key_steering() { "two" } else { "four" }>
            {Direction::ALL.into_iter().map(|direction| view! { <PadKey direction/> }).collect_view()}
        </div>
    }
}

#[component]
fn PadKey(direction: Direction) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let icon_and_label = move || {
        let strings = context.strings();
        match direction {
            Direction::Left if context.has_two_key_steering() => (icons::TURN_LEFT, strings.turn_left),
            Direction::Right if context.has_two_key_steering() => (icons::TURN_RIGHT, strings.turn_right),
            _ => (icons::ARROWS[direction as usize], strings.directions[direction as usize]),
        }
    };
    view! {
        <button
            class="snake-pad-key"
            type="button"
            aria-label=move || icon_and_label().1
            // A finger steers as it lands. Only a key or a screen reader clicks with a count of 0.
            on:pointerdown=move |_| {
                context.focus();
                context.steer(direction);
            }
            on:click=move |click| {
                if click.detail() == 0 {
                    context.steer(direction);
                }
            }
        >
            <Icon path=move || icon_and_label().0/>
        </button>
    }
}
