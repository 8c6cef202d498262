//! What the cards over the board share.

use leptos::prelude::*;

use super::SnakeContext;
use super::live::Text;
use super::markup::{Markup, div, p};

/// It keeps to the half of the board that the head is not in.
pub(super) fn card(cx: SnakeContext, class: &'static str) -> Markup {
    let half = Text::new(move || {
        let head_is_high = cx.game.with_scene(|scene| scene.head().row <= scene.board().height() / 2);
        if head_is_high == Some(true) { "lower" } else { "upper" }.into()
    });
    div(class).attr("data-half", half)
}

/// Names keys only while they would reach the game.
pub(super) fn hint(cx: SnakeContext, by_key: Text) -> Markup {
    let text = Text::new(move || if cx.focused.get() { by_key.get() } else { cx.strings().click_to_play.into() });
    p("snake-hint snake-for-keys").text(text)
}
