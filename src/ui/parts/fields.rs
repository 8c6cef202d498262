//! Labelled form controls. Each shows the value in force, so a refused change springs back.

use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};

use crate::browser::effect::effect;
use crate::engine::Field;
use crate::ui::appearance::hex;
use crate::ui::live::{Live, Text};
use crate::ui::markup::{ElementRef, Markup, span, tag};

/// Hears what the player entered.
pub(super) type OnChange<T> = Box<dyn Fn(T)>;

/// A list of `values`, each shown as the `text` for its place.
pub(super) fn choice(
    label: Text,
    values: &[&'static str],
    text: &dyn Fn(usize) -> Text,
    chosen: Live<usize>,
    on_pick: OnChange<usize>,
) -> Markup {
    let first = untrack(|| chosen.get());
    let options = values.iter().enumerate().map(|(place, &value)| {
        let option = tag("option", "snake-option").attr("value", value).text(text(place));
        if place == first { option.attr("selected", "") } else { option }
    });
    let select = tag("select", "snake-select").attr("aria-label", label.clone()).children(options);
    field::<HtmlSelectElement>(
        label,
        select,
        move |select| select.set_selected_index(chosen.get() as i32),
        move |select| on_pick(select.selected_index().max(0) as usize),
    )
}

pub(super) fn switch(label: Text, on: Live<bool>, on_flip: OnChange<bool>) -> Markup {
    let show = move |input: &HtmlInputElement| input.set_checked(on.get());
    field(label, input("checkbox"), show, move |input| on_flip(input.checked()))
}

/// It hands on the text as typed, so that a message can quote it.
pub(super) fn number(label: Text, limits: Field, value: Text, on_enter: OnChange<String>) -> Markup {
    let range = limits.range();
    let control = input("number").attr("min", range.start().to_string()).attr("max", range.end().to_string());
    text_field(label, control, value, on_enter)
}

pub(super) fn colour(label: Text, value: Live<u32>, on_pick: OnChange<u32>) -> Markup {
    let on_enter = move |text: String| {
        if let Ok(colour) = u32::from_str_radix(text.trim_start_matches('#'), 16) {
            on_pick(colour);
        }
    };
    text_field(label, input("color"), Text::new(move || hex(value.get())), Box::new(on_enter))
}

/// An address to copy by hand.
pub(super) fn address(label: Text, value: Text) -> Markup {
    text_field(label, input("url").attr("readonly", ""), value, Box::new(drop))
}

/// A group of fields that folds away.
pub(super) fn fold(title: Text) -> Markup {
    tag("details", "snake-fold").child(tag("summary", "snake-fold-title").text(title))
}

fn input(kind: &'static str) -> Markup {
    tag("input", "snake-input").attr("type", kind)
}

fn text_field(label: Text, control: Markup, value: Text, on_enter: OnChange<String>) -> Markup {
    let show = move |input: &HtmlInputElement| input.set_value(&value.get());
    field(label, control, show, move |input| on_enter(input.value()))
}

fn field<Control: JsCast>(
    label: Text,
    control: Markup,
    show: impl Fn(&Control) + 'static,
    read: impl Fn(&Control) + 'static,
) -> Markup {
    type Access = Rc<dyn Fn(&HtmlElement)>;
    fn erased(label: Text, control: Markup, show: Access, read: Access) -> Markup {
        let (element, show_again) = (ElementRef::new(), show.clone());
        effect(move |_| element.get().map(|element| show(&element)));
        let control = control.node_ref(element).on(ev::change, move |event| {
            read(&event_target(event));
            untrack(|| show_again(&event_target(event)));
        });
        tag("label", "snake-field").child(span("snake-label").text(label)).child(control)
    }
    let show = Rc::new(move |element: &HtmlElement| show(element.unchecked_ref()));
    erased(label, control, show, Rc::new(move |element| read(element.unchecked_ref())))
}
