//! The kinds of button. Give one its action with `on:click`.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::Command;

#[component]
pub(crate) fn Button(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(optional, into)] primary: Signal<bool>,
) -> impl IntoView {
    view! { <button class="snake-button" class:snake-primary=primary type="button">{label}</button> }
}

#[component]
pub(crate) fn IconButton(
    #[prop(into)] icon: Signal<&'static str>,
    #[prop(into)] label: Signal<&'static str>,
    /// Makes it a toggle.
    #[prop(optional)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let pressed = pressed.map(|pressed| move || if pressed.get() { "true" } else { "false" });
    view! {
        <button class="snake-icon-button" type="button" aria-label=label title=label aria-pressed=pressed>
            <Icon path=icon/>
        </button>
    }
}

#[component]
pub(crate) fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="snake-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path/>
        </svg>
    }
}

/// What a click on Play or Resume asks for. A player who used a pointer needs time to reach the keys.
pub(crate) fn play_command(click: &MouseEvent) -> Command {
    if click.detail() > 0 { Command::PlayAfterCountdown } else { Command::Play }
}
