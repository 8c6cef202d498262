//! Sharing a finished game.

use leptos::prelude::*;

use super::copy_link::copy_link;
use super::part;
use crate::i18n::Cause;
use crate::replay::link_to;
use crate::ui::SnakeContext;

/// A button that copies a link with the game's replay in its fragment. It needs the game's
/// `link_base`.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame link_base="https://example.com/snake/" result_actions=|| view! { <SnakeShare/> }/> }
/// # }
/// ```
#[component]
pub fn SnakeShare() -> impl IntoView {
    part(|cx| copy_link(cx, cx.word(|words| words.share), link_to_replay))
}

fn link_to_replay(cx: SnakeContext, base: &str) -> Option<String> {
    let text = cx.game.peek(|session| session.record().encode())?;
    text.map(|text| link_to(base, &text)).map_err(|error| cx.notify(Cause::Replay(error).into())).ok()
}
