//! Messages about links, storage and refused values.

use leptos::prelude::*;

use super::widgets::{IconButton, icons};
use crate::state::{Notices, SnakeContext};

/// Whatever `notices` holds, until the player closes it.
#[component]
pub(super) fn NoticeBox(notices: Notices) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let lines =
        move || notices.all().iter().map(|notice| notice.text(context.strings())).collect::<Vec<_>>().join("\n");
    let close = move |_| {
        context.focus();
        notices.retain(|_| false);
    };
    view! {
        <Show when=move || !notices.all().is_empty()>
            <div class="snake-notice" role="alert">
                <span class="snake-notice-text">{lines}</span>
                <IconButton icon=icons::CLOSE label=move || context.strings().close on:click=close/>
            </div>
        </Show>
    }
}
