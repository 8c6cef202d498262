//! The controls that change how the game looks and is steered.

use leptos::prelude::*;

use super::fields::{Choice, Colour, Fold, Switch};
use crate::i18n::{Language, Strings};
use crate::preferences::{Preferences, Theme};
use crate::ui::SnakeContext;
use crate::ui::button::Button;

/// Where a colour picker opens until the player chooses: the light theme's snake, food and board.
const FIRST_COLOURS: [u32; 3] = [0x2f9e5b, 0xe5484d, 0xeef3e6];

#[component]
pub(super) fn CommonPreferences(cx: SnakeContext) -> impl IntoView {
    let languages = Language::ALL.map(|language| (language.strings().tag, language.strings().language_name.into()));
    let language = Signal::derive(move || Language::from_tag(cx.strings().tag).unwrap_or_default() as usize);
    view! {
        <Choice
            label=cx.word(|words| words.theme)
            options=cx.options(&Theme::ALL.map(Theme::name), |words| &words.themes)
            chosen=Signal::derive(move || cx.preferences().theme.unwrap_or_default() as usize)
            on_pick=Callback::new(move |place: usize| cx.choose(&|own| own.preferences.theme = Some(Theme::ALL[place])))
        />
        <Choice
            label=cx.word(|words| words.language)
            options=languages.into()
            chosen=language
            on_pick=Callback::new(move |place: usize| cx.choose(&|own| own.preferences.language = Some(Language::ALL[place])))
        />
    }
    .into_any()
}

#[component]
pub(super) fn PreferenceFolds(cx: SnakeContext) -> impl IntoView {
    let colour = move |part: usize| {
        view! {
            <Colour
                label=Signal::derive(move || cx.strings().coloured_parts[part].to_owned())
                value=Signal::derive(move || cx.preferences().colours[part].unwrap_or(FIRST_COLOURS[part]))
                on_pick=Callback::new(move |colour| cx.choose(&|own| own.preferences.colours[part] = Some(colour)))
            />
        }
    };
    let has_touch = window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches());
    view! {
        <Fold title=cx.word(|words| words.colours)>
            {[0, 1, 2].map(colour)}
            <Button
                label=cx.word(|words| words.reset_colours)
                on_press=move || cx.choose(&|own| own.preferences.colours = [None; 3])
            />
        </Fold>
        <Fold title=cx.word(|words| words.controls)>
            {switch(cx, |words| words.two_keys, |all| &mut all.two_keys, false)}
            {switch(cx, |words| words.step_mode, |all| &mut all.step_mode, false)}
            {switch(cx, |words| words.pad, |all| &mut all.pad, has_touch)}
            {switch(cx, |words| words.smooth, |all| &mut all.smooth, true)}
        </Fold>
    }
    .into_any()
}

fn switch(
    cx: SnakeContext,
    label: fn(&'static Strings) -> &'static str,
    preference: fn(&mut Preferences) -> &mut Option<bool>,
    default: bool,
) -> AnyView {
    let on = Signal::derive(move || preference(&mut cx.preferences()).unwrap_or(default));
    let on_flip = Callback::new(move |on| cx.choose(&|own| *preference(&mut own.preferences) = Some(on)));
    view! { <Switch label=cx.word(label) on on_flip/> }.into_any()
}
