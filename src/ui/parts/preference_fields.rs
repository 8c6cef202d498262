//! The controls that change how the game looks and is steered.

use leptos::prelude::*;

use super::fields::{choice, colour, fold, switch};
use crate::i18n::Language;
use crate::preferences::{Preferences, Theme};
use crate::ui::SnakeContext;
use crate::ui::button::button;
use crate::ui::live::Live;
use crate::ui::markup::{Markup, group};
use crate::ui::texts::Word;

/// Where a colour picker opens until the player chooses: the light theme's snake, food and board.
const FIRST_COLOURS: [u32; 3] = [0x2f9e5b, 0xe5484d, 0xeef3e6];

pub(super) fn common_preferences(cx: SnakeContext) -> Markup {
    let theme = choice(
        cx.word(|words| words.theme),
        &Theme::ALL.map(Theme::name),
        &|place| cx.word_at(|words| &words.themes, place),
        Live::new(move || cx.preferences().theme.unwrap_or_default() as usize),
        Box::new(move |place| cx.choose(&|own| own.theme = Some(Theme::ALL[place]))),
    );
    let language = choice(
        cx.word(|words| words.language),
        &Language::ALL.map(|language| language.strings().tag),
        &|place| Language::ALL[place].strings().language_name.into(),
        Live::new(move || Language::from_tag(cx.strings().tag).unwrap_or_default() as usize),
        Box::new(move |place| cx.choose(&|own| own.language = Some(Language::ALL[place]))),
    );
    group().child(theme).child(language)
}

pub(super) fn colour_fold(cx: SnakeContext) -> Markup {
    let picker = move |part: usize| {
        colour(
            cx.word_at(|words| &words.coloured_parts, part),
            Live::new(move || cx.preferences().colours[part].unwrap_or(FIRST_COLOURS[part])),
            Box::new(move |colour| cx.choose(&|own| own.colours[part] = Some(colour))),
        )
    };
    let reset = move || cx.choose(&|own| own.colours = [None; 3]);
    fold(cx.word(|words| words.colours))
        .children((0..FIRST_COLOURS.len()).map(picker))
        .child(button(cx.word(|words| words.reset_colours)).on_click(reset))
}

pub(super) fn control_fold(cx: SnakeContext) -> Markup {
    let flag = |label: Word, preference: fn(&mut Preferences) -> &mut Option<bool>, default: bool| {
        switch(
            cx.word(label),
            Live::new(move || preference(&mut cx.preferences()).unwrap_or(default)),
            Box::new(move |on| cx.choose(&|own| *preference(own) = Some(on))),
        )
    };
    let has_touch = window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches());
    fold(cx.word(|words| words.controls))
        .child(flag(|words| words.two_keys, |all| &mut all.two_keys, false))
        .child(flag(|words| words.step_mode, |all| &mut all.step_mode, false))
        .child(flag(|words| words.pad, |all| &mut all.pad, has_touch))
        .child(flag(|words| words.smooth, |all| &mut all.smooth, true))
}
