//! The board in its frame.

use leptos::ev;
use leptos::prelude::*;

use super::SnakeContext;
use super::focus::is_within;
use super::grid::{glides, grid};
use super::live::{Live, Text};
use super::markup::{ElementRef, Markup, div, keyed};
use crate::session::Command;

/// Further children lie over the board. A click starts or resumes the game.
pub(super) fn stage(cx: SnakeContext) -> Markup {
    let element = ElementRef::new();
    let size = Live::new(move || {
        let board = cx.game.readout().rules.board();
        u32::from(board.width()) << 8 | u32::from(board.height())
    });
    let board = div("snake-board")
        .node_ref(element)
        .attr("aria-hidden", "true")
        .attr("data-width", cx.number(|now| now.rules.board().width().into()))
        .attr("data-height", cx.number(|now| now.rules.board().height().into()))
        .attr("data-edges", cx.name(|now| now.rules.board().edges().name()))
        .attr("data-motion", Text::new(move || if glides(cx) { "glide" } else { "step" }.into()))
        .child(keyed(size, Live::new(move || grid(cx, element))));
    div("snake-stage").child(board).on(ev::click, move |event| {
        if !is_within(&event_target(event), ".snake-stage :is(button, a, input)") {
            cx.game.dispatch(Command::PlayAfterCountdown);
        }
    })
}
