//! The level-up message.

use leptos::prelude::*;

use crate::{SnakeContext, fill};

/// It covers neither the figures nor the board. It stays in the page when empty, because screen
/// readers announce only changes to a status that was already there.
#[component]
pub(super) fn Banner() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let banner = context.controller().banner();
    let message = move || {
        let (Some(level_up), strings) = (banner.get(), context.strings()) else { return String::new() };
        fill(if level_up.faster { strings.level_up } else { strings.level_up_at_top }, &[&level_up.level])
    };
    view! { <div class="snake-banner" role="status" data-shown=move || banner.get().is_some()>{message}</div> }
}
