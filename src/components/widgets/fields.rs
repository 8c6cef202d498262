//! Labelled form controls. After a change each shows the value in force, so a refused one springs back.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::preferences::hex;

/// A list whose `options` are each a value and its text.
#[component]
pub(crate) fn Select(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] options: Signal<Vec<(&'static str, String)>>,
    #[prop(into)] value: Signal<&'static str>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    let option = move |(name, text): (&'static str, String)| {
        view! { <option class="snake-option" value=name selected=name == value.get_untracked()>{text}</option> }
    };
    view! {
        <Labelled label>
            <select
                class="snake-select"
                aria-label=label
                prop:value=value
                on:change:target=move |event| {
                    on_change.run(event.target().value());
                    event.target().set_value(value.get());
                }
            >
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </Labelled>
    }
}

#[component]
pub(crate) fn Switch(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <Labelled label>
            <input
                class="snake-input"
                type="checkbox"
                prop:checked=on
                on:change:target=move |event| {
                    on_change.run(event.target().checked());
                    event.target().set_checked(on.get());
                }
            />
        </Labelled>
    }
}

/// It hands on the text as typed, so that a message can quote it.
#[component]
pub(crate) fn NumberField(
    label: Signal<&'static str>,
    range: RangeInclusive<u32>,
    value: Signal<u32>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    view! {
        <Labelled label>
            <input
                class="snake-input"
                type="number"
                min=*range.start()
                max=*range.end()
                prop:value=value
                on:change:target=move |event| {
                    on_change.run(event.target().value());
                    event.target().set_value(&value.get().to_string());
                }
            />
        </Labelled>
    }
}

/// Colours are 0xRRGGBB.
#[component]
pub(crate) fn ColourField(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] on_change: Callback<u32>,
) -> impl IntoView {
    let pick = move |event| {
        if let Ok(colour) = u32::from_str_radix(event_target_value(&event).trim_start_matches('#'), 16) {
            on_change.run(colour);
        }
    };
    view! {
        <Labelled label>
            <input class="snake-input" type="color" prop:value=move || hex(value.get()) on:change=pick/>
        </Labelled>
    }
}

/// A group of fields that folds away.
#[component]
pub(crate) fn Fold(#[prop(into)] title: Signal<&'static str>, children: Children) -> impl IntoView {
    view! {
        <details class="snake-fold">
            <summary class="snake-fold-title">{title}</summary>
            {children()}
        </details>
    }
}

#[component]
fn Labelled(label: Signal<&'static str>, children: Children) -> impl IntoView {
    view! {
        <label class="snake-field">
            <span class="snake-label">{label}</span>
            {children()}
        </label>
    }
}
