//! Messages about links and storage.

use leptos::prelude::*;

use super::button::icon_button;
use super::live::{Live, Text};
use super::markup::{Markup, div, span, when};
use super::{SnakeContext, icons};
use crate::i18n::Notice;

/// A box of whatever `notices` holds, until the player closes it.
pub(super) fn notice_box(cx: SnakeContext, notices: RwSignal<Vec<Notice>>) -> Markup {
    when(Live::new(move || !notices.read().is_empty()), move || {
        let lines = Text::new(move || {
            notices.read().iter().map(|notice| notice.text(cx.strings())).collect::<Vec<_>>().join("\n")
        });
        let close = icon_button(icons::CLOSE.into(), cx.word(|words| words.close)).on_click(move || {
            cx.focus();
            notices.set(Vec::new());
        });
        div("snake-notice").attr("role", "alert").child(span("snake-notice-text").text(lines)).child(close)
    })
}
