//! The on-screen pad.

use leptos::ev;

use super::button::{blank_button, icon};
use super::live::Text;
use super::markup::{Markup, div};
use super::{SnakeContext, icons};
use crate::engine::Direction;

pub(super) fn pad(cx: SnakeContext) -> Markup {
    let keys = Text::new(move || if cx.has_two_keys() { "two" } else { "four" }.into());
    div("snake-pad").attr("data-keys", keys).children(Direction::ALL.iter().map(|&direction| key(cx, direction)))
}

fn key(cx: SnakeContext, direction: Direction) -> Markup {
    let face = move || {
        let words = cx.strings();
        match direction {
            Direction::Left if cx.has_two_keys() => (icons::TURN_LEFT, words.turn_left),
            Direction::Right if cx.has_two_keys() => (icons::TURN_RIGHT, words.turn_right),
            _ => (icons::ARROWS[direction as usize], words.directions[direction as usize]),
        }
    };
    blank_button("snake-pad-key")
        .attr("aria-label", Text::new(move || face().1.into()))
        // A finger steers as it lands. Only a key or a screen reader clicks with no count.
        .on(ev::pointerdown, move |_| {
            cx.focus();
            cx.steer(direction);
        })
        .on(ev::click, move |event| {
            if event.detail() == 0 {
                cx.steer(direction);
            }
        })
        .view(icon(Text::new(move || face().0.into())))
}
