//! What lies over the board while the game is not running.

use leptos::prelude::*;

use super::SnakeContext;
use super::button::primary_button;
use super::card::{card, hint};
use super::markup::{Markup, div, group, p, when};
use super::result::result_card;
use crate::session::Status;

pub(super) fn overlay(cx: SnakeContext, result_actions: ViewFn) -> Markup {
    let waits =
        cx.is(|now| !now.watching && now.countdown.is_none() && matches!(now.status, Status::Ready | Status::Paused));
    // A pilot's finished board is the point of watching it, so nothing covers it.
    let has_ended = cx.is(|now| now.ending.is_some() && !now.dismissed && !now.watching && !now.piloted);
    let countdown = move || div("snake-countdown").text(cx.number(|now| now.countdown.unwrap_or(1).into()));
    group()
        .child(when(waits, move || prompt(cx)))
        .child(when(cx.is(|now| now.countdown.is_some()), countdown))
        .child(when(has_ended, move || result_card(cx, result_actions.run())))
}

fn prompt(cx: SnakeContext) -> Markup {
    let is_paused = cx.is(|now| now.status == Status::Paused);
    let label = cx.say(|words, now| if now.status == Status::Paused { words.resume } else { words.play }.into());
    let by_key =
        cx.say(|words, now| if now.status == Status::Paused { words.resume_by_key } else { words.start_by_key }.into());
    group().child(when(is_paused.clone(), || div("snake-veil"))).child(
        card(cx, "snake-card snake-prompt")
            .child(when(is_paused, move || p("snake-title").text(cx.word(|words| words.paused))))
            .child(primary_button(label).on_click(move || cx.send(cx.play_command())))
            .child(hint(cx, by_key))
            .child(p("snake-hint snake-for-touch").text(cx.word(|words| words.tap_to_play))),
    )
}
