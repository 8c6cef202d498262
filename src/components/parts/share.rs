//! Sharing a finished game.

use leptos::prelude::*;

use super::copy_link::CopyLink;
use super::part::Part;
use crate::notice::Cause;
use crate::replay::link_to;
use crate::state::SnakeContext;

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
    view! { <Part><ShareButton/></Part> }
}

#[component]
fn ShareButton() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let make_link = move |base: String| {
        let text = context.controller().summary()?.record.encode();
        text.map(|text| link_to(&base, &text)).map_err(|error| context.notify(Cause::Replay(error).into())).ok()
    };
    view! { <CopyLink label=move || context.strings().share make_link/> }
}
