//! Short help.

use leptos::prelude::*;

use super::part::Part;
use crate::components::widgets::{Panel, icons};
use crate::state::SnakeContext;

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
    view! { <Part><HelpPanel/></Part> }
}

#[component]
fn HelpPanel() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let keys = move || {
        let strings = context.strings();
        vec![
            ("← ↑ ↓ →\nWASD · IJKL".to_owned(), strings.help_steer),
            (format!("{} · P", strings.space_key), strings.pause),
            ("R".to_owned(), strings.new_game),
        ]
    };
    let modes = move || {
        let strings = context.strings();
        strings.modes.into_iter().map(String::from).zip(strings.mode_summaries).collect::<Vec<_>>()
    };
    view! {
        <Panel icon=icons::HELP title=move || context.strings().help>
            <p class="snake-text">{move || context.strings().help_goal}</p>
            <Terms terms=keys/>
            <h3 class="snake-heading">{move || context.strings().mode}</h3>
            <Terms terms=modes/>
        </Panel>
    }
}

/// Terms, each with its meaning.
#[component]
fn Terms(#[prop(into)] terms: Signal<Vec<(String, &'static str)>>) -> impl IntoView {
    let entry = |(term, meaning): (String, &'static str)| {
        view! {
            <dt class="snake-term">{term}</dt>
            <dd class="snake-meaning">{meaning}</dd>
        }
    };
    view! { <dl class="snake-terms">{move || terms.get().into_iter().map(entry).collect_view()}</dl> }
}
