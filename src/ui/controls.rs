//! The play controls.

use leptos::prelude::*;

use super::button::{button, icon_button};
use super::live::{Live, Text};
use super::markup::{Markup, div, span};
use super::{SnakeContext, icons};
use crate::session::{Command, Status};

pub(super) fn controls(cx: SnakeContext) -> Markup {
    div("snake-controls")
        .child(span("snake-shown-on-focus").child(step_mode_switch(cx)))
        .child(play_or_pause(cx))
        .child(icon_button(icons::RESTART.into(), cx.word(|words| words.new_game)).on_click(move || cx.game.new_game()))
        .child(mute(cx))
}

fn step_mode_switch(cx: SnakeContext) -> Markup {
    let is_on = move || cx.preferences().step_mode == Some(true);
    let label = Text::new(move || if is_on() { cx.strings().leave_step_mode } else { cx.strings().step_mode }.into());
    button(label).on_click(move || {
        let on = !untrack(is_on);
        cx.choose(&|own| own.step_mode = Some(on));
        cx.focus();
    })
}

fn play_or_pause(cx: SnakeContext) -> Markup {
    let icon = cx.name(|now| if now.is_going() { icons::PAUSE } else { icons::PLAY });
    let label = cx.say(|words, now| match now.status {
        _ if now.is_going() => words.pause.into(),
        Status::Paused => words.resume.into(),
        _ => words.play.into(),
    });
    icon_button(icon, label).on_click(move || {
        let now = cx.game.now();
        cx.game.dispatch(match now.ending {
            Some(_) => Command::Confirm,
            None if now.is_going() => Command::Pause,
            None => cx.play_command(),
        });
    })
}

fn mute(cx: SnakeContext) -> Markup {
    let is_muted = move || !cx.options().sound;
    let icon = Text::new(move || if is_muted() { icons::MUTED } else { icons::SOUND }.into());
    icon_button(icon, cx.word(|words| words.mute)).attr("aria-pressed", Live::new(is_muted)).on_click(move || {
        let on = untrack(is_muted);
        cx.choose(&|own| own.sound = Some(on));
    })
}
