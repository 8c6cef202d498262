//! What stands above the board: the score, the figures and the banner.

use super::SnakeContext;
use super::controls::controls;
use super::live::Text;
use super::markup::{Markup, div, span, tag, when};
use crate::i18n::fill;

pub(super) fn hud(cx: SnakeContext) -> Markup {
    div("snake-hud").child(scores(cx)).child(controls(cx)).child(figures(cx))
}

fn scores(cx: SnakeContext) -> Markup {
    let best = Text::new(move || {
        let now = cx.game.readout();
        if now.watching {
            return cx.strings().replay.to_owned();
        }
        let counted = if now.assists.any() { 0 } else { now.score };
        cx.standing().best.map(|best| fill(cx.strings().best, &[&best.max(counted)])).unwrap_or_default()
    });
    let target =
        Text::new(move || cx.options().target.map(|score| fill(cx.strings().target, &[&score])).unwrap_or_default());
    // Two names for one animation, so that each bite starts it afresh.
    let bite = cx.name(|now| if now.score == 0 { "none" } else { ["even", "odd"][now.length as usize % 2] });
    div("snake-scores")
        .child(span("snake-unseen").text(cx.word(|words| words.score)))
        .child(span("snake-score").attr("data-bite", bite).text(cx.number(|now| now.score)))
        .child(span("snake-goals").child(span("snake-best").text(best)).child(span("snake-target").text(target)))
}

fn figures(cx: SnakeContext) -> Markup {
    let speed = cx.say(|words, now| {
        let tenths = (10_000 + now.interval / 2) / now.interval;
        let figure =
            if tenths % 10 == 0 { (tenths / 10).to_string() } else { format!("{}.{}", tenths / 10, tenths % 10) };
        fill(words.moves_a_second, &[&figure])
    });
    let level = move || figure(cx.word(|words| words.level), cx.number(|now| now.level));
    div("snake-figures")
        .child(figure(cx.word(|words| words.length), cx.number(|now| now.length)))
        .child(when(cx.is(|now| now.rules.has_levels()), level))
        .child(figure(cx.word(|words| words.speed), speed))
        .child(when(cx.is(|now| now.rules.has_bonus()), move || bonus_countdown(cx)))
        .child(banner(cx))
}

fn figure(label: Text, value: Text) -> Markup {
    span("snake-figure").text(label).text(" ".into()).child(tag("b", "snake-value").text(value))
}

fn bonus_countdown(cx: SnakeContext) -> Markup {
    span("snake-bonus").text(Text::new(move || {
        let bonus = cx.game.with_scene(|scene| scene.bonus().filter(|_| scene.ending().is_none())).flatten();
        bonus.map(|bonus| fill(cx.strings().bonus_left, &[&bonus.moves_left])).unwrap_or_default()
    }))
}

/// It lies over the figures, never the board, and stays in the page so that it is read aloud.
fn banner(cx: SnakeContext) -> Markup {
    let text = cx.say(|words, now| {
        let message =
            now.banner.map(|up| fill(if up.faster { words.level_up } else { words.level_up_at_top }, &[&up.level]));
        message.unwrap_or_default()
    });
    div("snake-banner").attr("role", "status").attr("data-shown", cx.is(|now| now.banner.is_some())).text(text)
}
