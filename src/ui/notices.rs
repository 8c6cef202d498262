//! Messages about links and storage.

use leptos::prelude::*;

use super::button::IconButton;
use super::{SnakeContext, icons};
use crate::i18n::Notice;

#[component]
pub(super) fn Notices(cx: SnakeContext) -> impl IntoView {
    move || {
        let notices = cx.notices.get();
        if notices.is_empty() {
            return ().into_any();
        }
        let close = move || {
            cx.focus();
            cx.notices.set(Vec::new());
        };
        view! { <NoticeBox cx notices on_close=close/> }.into_any()
    }
}

#[component]
pub(super) fn NoticeBox(cx: SnakeContext, notices: Vec<Notice>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let lines = move || notices.iter().map(|notice| notice.text(cx.strings())).collect::<Vec<_>>().join("\n");
    view! {
        <div class="snake-notice" role="alert">
            <span class="snake-notice-text">{Signal::derive(lines)}</span>
            <IconButton icon=icons::CLOSE label=cx.word(|words| words.close) on_press=on_close/>
        </div>
    }
}
