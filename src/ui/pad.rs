//! The on-screen pad.

use leptos::prelude::*;

use super::button::Icon;
use super::{SnakeContext, icons};
use crate::engine::Direction;
use crate::input::steering;

#[component]
pub(super) fn Pad(cx: SnakeContext) -> impl IntoView {
    let keys = Signal::derive(move || if cx.has_two_keys() { "two" } else { "four" }.to_owned());
    view! {
        <div class="snake-pad" data-keys=keys>
            {Direction::ALL.map(|direction| view! { <PadKey cx direction/> })}
        </div>
    }
    .into_any()
}

#[component]
fn PadKey(cx: SnakeContext, direction: Direction) -> impl IntoView {
    let face = move || {
        let words = cx.strings();
        match direction {
            Direction::Left if cx.has_two_keys() => (icons::TURN_LEFT, words.turn_left),
            Direction::Right if cx.has_two_keys() => (icons::TURN_RIGHT, words.turn_right),
            _ => (icons::ARROWS[direction as usize], words.directions[direction as usize]),
        }
    };
    let steer = move || {
        if let Some(command) = steering(direction, untrack(|| cx.has_two_keys())) {
            cx.game.dispatch(command);
        }
    };
    view! {
        <button
            type="button"
            class="snake-pad-key"
            aria-label=Signal::derive(move || face().1.to_owned())
            // A finger steers as it lands. Only a key or a screen reader clicks with no count.
            on:pointerdown=move |_| {
                cx.focus();
                steer();
            }
            on:click=move |event| {
                if event.detail() == 0 {
                    steer();
                }
            }
        >
            <Icon icon=Signal::derive(move || face().0.to_owned())/>
        </button>
    }
}
