//! Labelled form controls. Each shows the value in force, so a refused change springs back.

use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::browser::effect::effect;
use crate::engine::Field;
use crate::ui::appearance::hex;
use crate::ui::context::Text;

#[component]
pub(super) fn Choice(
    label: Text,
    /// Each option's value and text.
    options: Vec<(&'static str, Text)>,
    chosen: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let select = NodeRef::<html::Select>::new();
    let show = move || {
        if let Some((select, chosen)) = select.try_get().flatten().zip(chosen.try_get()) {
            select.set_selected_index(chosen as i32);
        }
    };
    effect(move |_| show());
    let on_change = move |_| {
        if let Some(select) = select.get_untracked() {
            on_pick.run(select.selected_index().max(0) as usize);
            untrack(show);
        }
    };
    let option = |(place, (value, text)): (usize, (&'static str, Text))| {
        view! { <option value=value selected=place == chosen.get_untracked()>{text}</option> }
    };
    view! {
        <label class="snake-field">
            <span class="snake-label">{label}</span>
            <select class="snake-select" node_ref=select aria-label=label on:change=on_change>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

#[component]
pub(super) fn Switch(label: Text, on: Signal<bool>, on_flip: Callback<bool>) -> impl IntoView {
    let show = Callback::new(move |input: HtmlInputElement| input.set_checked(on.get()));
    let read = Callback::new(move |input: HtmlInputElement| on_flip.run(input.checked()));
    view! { <Input label kind="checkbox" show read/> }
}

/// It hands on the text as typed, so that a message can quote it.
#[component]
pub(super) fn Number(label: Text, field: Field, value: Signal<u32>, on_enter: Callback<String>) -> impl IntoView {
    let show = Callback::new(move |input: HtmlInputElement| {
        input.set_min(&field.range().start().to_string());
        input.set_max(&field.range().end().to_string());
        input.set_value(&value.get().to_string());
    });
    let read = Callback::new(move |input: HtmlInputElement| on_enter.run(input.value()));
    view! { <Input label kind="number" show read/> }
}

#[component]
pub(super) fn Colour(label: Text, value: Signal<u32>, on_pick: Callback<u32>) -> impl IntoView {
    let show = Callback::new(move |input: HtmlInputElement| input.set_value(&hex(value.get())));
    let read = Callback::new(move |input: HtmlInputElement| {
        if let Ok(colour) = u32::from_str_radix(input.value().trim_start_matches('#'), 16) {
            on_pick.run(colour);
        }
    });
    view! { <Input label kind="color" show read/> }
}

#[component]
pub(super) fn Input(
    label: Text,
    kind: &'static str,
    show: Callback<HtmlInputElement>,
    read: Callback<HtmlInputElement>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    effect(move |_| input.get().map(|input| show.run(input)));
    let on_change = move |event: web_sys::Event| {
        read.try_run(event_target(&event));
        untrack(|| show.try_run(event_target(&event)));
    };
    view! {
        <label class="snake-field">
            <span class="snake-label">{label}</span>
            <input class="snake-input" type=kind node_ref=input on:change=on_change/>
        </label>
    }
    .into_any()
}

/// A group of fields that folds away.
#[component]
pub(super) fn Fold(title: Text, children: Children) -> impl IntoView {
    view! {
        <details class="snake-fold">
            <summary class="snake-fold-title">{title}</summary>
            {children()}
        </details>
    }
    .into_any()
}
