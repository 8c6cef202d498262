//! A button that copies a link, and shows it for when the clipboard is out of reach.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::fields::address;
use crate::browser::clipboard;
use crate::ui::SnakeContext;
use crate::ui::button::button;
use crate::ui::live::{Live, Text};
use crate::ui::markup::{Markup, div, group, when};

/// `link` makes the link from the host's `link_base`. With no base there is nothing to show.
pub(super) fn copy_link(cx: SnakeContext, label: Text, link: fn(SnakeContext, &str) -> Option<String>) -> Markup {
    let Some(base) = cx.link_base.get_value() else { return group() };
    let (shown, copied) = (RwSignal::new(String::new()), RwSignal::new(false));
    let copy = move || {
        if let Some(text) = link(cx, &base) {
            spawn_local(async move {
                copied.try_set(clipboard::copy(&text).await);
                shown.try_set(text);
            });
        }
    };
    let outcome = move || if copied.get() { cx.strings().copied } else { cx.strings().copy_by_hand }.into();
    let field = when(Live::new(move || !shown.read().is_empty()), move || {
        address(Text::new(outcome), Text::new(move || shown.get()))
    });
    group().child(button(label).on_click(copy)).child(div("snake-link").attr("aria-live", "polite").child(field))
}
