//! The panel of everything stored.

mod lists;
mod stored_data;

use leptos::prelude::*;

use super::part::Part;
use crate::components::widgets::{Panel, icons};
use crate::state::SnakeContext;
use lists::{ScoreLists, UnfinishedGames};
use stored_data::StoredData;

/// A button that opens the unfinished games, the best scores and the recent games. It can save them
/// to a file, restore one, and erase everything stored. It needs the game's `storage_key`, and
/// offers replays if the game has a `link_base`.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame storage_key="snake"><SnakeScores/></SnakeGame> }
/// # }
/// ```
#[component]
pub fn SnakeScores(
    /// Shown above the lists.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    view! { <Part><ScoresPanel above=children/></Part> }
}

#[component]
fn ScoresPanel(above: Option<ChildrenFn>) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let open = RwSignal::new(false);
    let stored = move |saved| {
        view! {
            <UnfinishedGames saved on_resume=move || open.set(false)/>
            <ScoreLists saved/>
            <StoredData saved/>
        }
    };
    view! {
        <Panel open icon=icons::TROPHY title=move || context.strings().scores>
            {above.as_ref().map(|above| above())}
            {context.saved.map(stored)}
        </Panel>
    }
}
