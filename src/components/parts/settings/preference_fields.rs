//! The controls that change how the game looks and is steered.

use leptos::prelude::*;

use super::options;
use crate::browser::intl;
use crate::components::widgets::{Button, ColourField, Fold, Select, Switch};
use crate::i18n::{Language, Strings};
use crate::preferences::Theme;
use crate::state::SnakeContext;

/// Where a colour picker opens until the player chooses: the light theme's snake, food and board.
const FIRST_COLOURS: [u32; 3] = [0x2f9e5b, 0xdf3540, 0xe4f1cd];

#[component]
pub(super) fn ThemeField() -> impl IntoView {
    let context @ SnakeContext { choices, .. } = expect_context();
    view! {
        <Select
            label=move || context.strings().theme
            options=move || options(Theme::ALL.map(Theme::name), context.strings().themes)
            value=move || choices.in_force.get().theme.unwrap_or_default().name()
            on_change=move |name: String| choices.choose(&|own| own.theme = name.parse().ok())
        />
    }
}

/// The host's language comes first, in place of any built-in one with the same tag.
#[component]
pub(super) fn LanguageField() -> impl IntoView {
    let context @ SnakeContext { choices, .. } = expect_context();
    let is_the_hosts = move |tag: &str| choices.host_strings.get().is_some_and(|strings| strings.tag == tag);
    let options = move || {
        let built_in = Language::ALL.map(Language::strings).into_iter().filter(|strings| !is_the_hosts(strings.tag));
        let all = choices.host_strings.get().into_iter().chain(built_in);
        all.map(|strings| (strings.tag, name_of(strings))).collect::<Vec<_>>()
    };
    // With no language chosen, the host's is in force.
    let on_change =
        move |tag: String| choices.choose(&|own| own.language = tag.parse().ok().filter(|_| !is_the_hosts(&tag)));
    view! { <Select label=move || context.strings().language options value=move || context.strings().tag on_change/> }
}

/// A table built on `..Strings::ENGLISH` may have changed its tag and kept the name "English".
fn name_of(strings: &Strings) -> String {
    let is_inherited = strings.language_name == Strings::ENGLISH.language_name && strings.tag != Strings::ENGLISH.tag;
    if is_inherited {
        intl::language_name(strings.tag).unwrap_or(strings.tag.into())
    } else {
        strings.language_name.into()
    }
}

#[component]
pub(super) fn ColourFields() -> impl IntoView {
    let context @ SnakeContext { choices, .. } = expect_context();
    let picker = move |part: usize| {
        view! {
            <ColourField
                label=move || context.strings().coloured_parts[part]
                value=move || choices.in_force.get().colours[part].unwrap_or(FIRST_COLOURS[part])
                on_change=move |colour: u32| choices.choose(&|own| own.colours[part] = Some(colour))
            />
        }
    };
    view! {
        <Fold title=move || context.strings().colours>
            {(0..FIRST_COLOURS.len()).map(picker).collect_view()}
            <Button
                label=move || context.strings().reset_colours
                on:click=move |_| choices.reset_colours()
            />
        </Fold>
    }
}

#[component]
pub(super) fn ControlFields() -> impl IntoView {
    let context @ SnakeContext { game, choices, .. } = expect_context();
    // The panel is built only once it is opened, so never on a server.
    let has_touch = window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches());
    view! {
        <Fold title=move || context.strings().controls>
            <Switch
                label=move || context.strings().two_keys
                on=move || context.has_two_key_steering()
                on_change=move |on: bool| choices.choose(&|own| own.two_keys = Some(on))
            />
            <Switch
                label=move || context.strings().step_mode
                on=game.step_mode()
                on_change=move |on: bool| context.set_step_mode(on)
            />
            <Switch
                label=move || context.strings().pad
                on=move || choices.in_force.get().pad.unwrap_or(has_touch)
                on_change=move |on: bool| choices.choose(&|own| own.pad = Some(on))
            />
            <Switch
                label=move || context.strings().smooth
                on=move || choices.in_force.get().smooth.unwrap_or(true)
                on_change=move |on: bool| choices.choose(&|own| own.smooth = Some(on))
            />
        </Fold>
    }
}
