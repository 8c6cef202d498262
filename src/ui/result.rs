//! The card at the end of a game.

use leptos::prelude::*;

use super::SnakeContext;
use super::button::{button, primary_button};
use super::card::{card, hint};
use super::live::Text;
use super::markup::{Markup, div, group, p, span, when};
use super::texts::Word;
use crate::engine::Ending;
use crate::i18n::speech;
use crate::session::{Command, Readout};

pub(super) fn result_card(cx: SnakeContext, host_actions: AnyView) -> Markup {
    let verdict = cx.say(|words, now| now.ending.map_or("", |end| speech::verdict(end, words)).into());
    let cause = cx.say(|words, now| now.ending.map(|end| speech::cause(end, now.length, words)).unwrap_or_default());
    let by_key = cx.say(|words, now| if can_go_on(now) { words.keep_going_by_key } else { words.again_by_key }.into());
    card(cx, "snake-card snake-result")
        .child(p("snake-title").text(verdict))
        .child(p("snake-cause").text(cause))
        .child(p("snake-final").child(span("snake-final-score").text(cx.number(|now| now.score))).child(badge(cx)))
        .child(div("snake-actions").child(offers(cx)).view(host_actions))
        .child(hint(cx, by_key))
}

fn can_go_on(now: &Readout) -> bool {
    now.ending == Some(Ending::ReachedGoal)
}

fn badge(cx: SnakeContext) -> Markup {
    let text = Text::new(move || {
        let (now, words) = (cx.game.readout(), cx.strings());
        match cx.options().target {
            _ if now.assists.any() => words.assisted.into(),
            Some(target) if now.score > target => words.target_beaten.into(),
            _ if cx.standing().is_new_best => words.new_best.into(),
            _ => String::new(),
        }
    });
    span("snake-badge").attr("data-proud", cx.is(|now| !now.assists.any())).text(text)
}

fn offers(cx: SnakeContext) -> Markup {
    let offer = move |kind: fn(Text) -> Markup, label: Word, command: Command| {
        kind(cx.word(label)).on_click(move || cx.send(command))
    };
    let going_on = move || {
        group().child(offer(primary_button, |words| words.keep_going, Command::KeepGoing)).child(offer(
            button,
            |words| words.play_again,
            Command::NewGame,
        ))
    };
    let starting_again = move || offer(primary_button, |words| words.play_again, Command::NewGame);
    group()
        .child(when(cx.is(can_go_on), going_on))
        .child(when(cx.is(|now| !can_go_on(now)), starting_again))
        .child(offer(button, |words| words.see_board, Command::Dismiss))
}
