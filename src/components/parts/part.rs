//! What every part starts with.

use leptos::prelude::*;

use crate::components::style_sheet::{PARTS, StyleSheet};
use crate::state::SnakeContext;

/// Shows its children with the parts' style sheet. Outside a game it shows nothing, and says why in
/// the console.
#[component]
pub(super) fn Part(children: Children) -> impl IntoView {
    if SnakeContext::find().is_none() {
        leptos::logging::error!("A Snake part must be a child of <SnakeGame>.");
        return None;
    }
    Some(view! {
        <StyleSheet css=PARTS/>
        {children()}
    })
}
