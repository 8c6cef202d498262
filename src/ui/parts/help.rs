//! Short help.

use leptos::prelude::*;

use super::dialog::Panel;
use super::part;
use crate::ui::context::Text;
use crate::ui::{SnakeContext, icons};

/// A button that opens the goal, the keys and a line on each mode.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame><SnakeHelp/></SnakeGame> }
/// # }
/// ```
#[component]
pub fn SnakeHelp() -> impl IntoView {
    part(|cx| view! { <Panel cx icon=icons::HELP title=cx.word(|words| words.help)><Guide cx/></Panel> }.into_any())
}

#[component]
fn Guide(cx: SnakeContext) -> impl IntoView {
    let keys = vec![
        ("← ↑ ↓ →\nWASD · IJKL".into(), cx.word(|words| words.help_steer)),
        (cx.say(|words, _| format!("{} · P", words.space_key)), cx.word(|words| words.pause)),
        ("R".into(), cx.word(|words| words.new_game)),
    ];
    let modes = cx.words(|words| &words.modes).into_iter().zip(cx.words(|words| &words.mode_summaries));
    view! {
        <p class="snake-text">{cx.word(|words| words.help_goal)}</p>
        <Terms terms=keys/>
        <h3 class="snake-heading">{cx.word(|words| words.mode)}</h3>
        <Terms terms=modes.collect()/>
    }
}

#[component]
fn Terms(terms: Vec<(Text, Text)>) -> impl IntoView {
    let term = |(term, meaning): (Text, Text)| view! { <dt class="snake-term">{term}</dt> <dd class="snake-meaning">{meaning}</dd> };
    view! { <dl class="snake-terms">{terms.into_iter().map(term).collect_view()}</dl> }.into_any()
}
