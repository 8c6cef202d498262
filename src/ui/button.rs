//! The kinds of button.

use leptos::prelude::*;

use super::live::Text;
use super::markup::{Markup, bind, tag};

pub(super) fn button(label: Text) -> Markup {
    blank_button("snake-button").text(label)
}

pub(super) fn primary_button(label: Text) -> Markup {
    blank_button("snake-button snake-primary").text(label)
}

pub(super) fn icon_button(path: Text, label: Text) -> Markup {
    blank_button("snake-icon-button").attr("aria-label", label.clone()).attr("title", label).view(icon(path))
}

pub(super) fn blank_button(class: &'static str) -> Markup {
    tag("button", class).attr("type", "button")
}

pub(super) fn icon(path: Text) -> AnyView {
    view! {
        <svg class="snake-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=bind(path)/>
        </svg>
    }
    .into_any()
}
