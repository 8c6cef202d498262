//! The two kinds of button.

use leptos::prelude::*;

use super::context::Text;

#[component]
pub(super) fn Button(
    label: Text,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] primary: bool,
) -> impl IntoView {
    let class = if primary { "snake-button snake-primary" } else { "snake-button" };
    view! { <button type="button" class=class on:click=move |_| on_press.run(())>{label}</button> }.into_any()
}

#[component]
pub(super) fn IconButton(
    #[prop(into)] icon: Text,
    label: Text,
    #[prop(into)] on_press: Callback<()>,
    /// Makes it a toggle.
    #[prop(optional)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let pressed = pressed.map(|pressed| Signal::derive(move || pressed.get().to_string()));
    view! {
        <button
            type="button"
            class="snake-icon-button"
            aria-label=label
            title=label
            aria-pressed=pressed
            on:click=move |_| on_press.run(())
        >
            <Icon icon/>
        </button>
    }
    .into_any()
}

#[component]
pub(super) fn Icon(#[prop(into)] icon: Text) -> impl IntoView {
    view! {
        <svg class="snake-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon/>
        </svg>
    }
}
