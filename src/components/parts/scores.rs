//! Best scores and recent games.

use leptos::prelude::*;

use super::part::Part;
use crate::browser::intl;
use crate::components::widgets::{Button, Confirm, Panel, icons};
use crate::hooks::LinkBase;
use crate::replay::link_to;
use crate::saves::{Played, Saves, bests};
use crate::state::{SavedData, SnakeContext};

/// A button that opens the best scores and recent games, and can erase everything stored. It needs
/// the game's `storage_key`, and offers replays if the game has a `link_base`.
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
    let saved = expect_context::<Option<SavedData>>();
    view! {
        <Panel icon=icons::TROPHY title=move || context.strings().scores>
            {above.as_ref().map(|above| above())}
            {saved.map(|saved| view! { <StoredGames saved/> <EraseButton saved/> })}
        </Panel>
    }
}

#[component]
fn StoredGames(saved: SavedData) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    saved.refresh();
    let recent = move || saved.games.read().iter().take(Played::RECENT).copied().collect::<Vec<_>>();
    view! {
        <Show when=move || saved.games.read().is_empty()>
            <p class="snake-text">{move || context.strings().no_games}</p>
        </Show>
        <GameList saved title=move || context.strings().bests games=move || bests(&saved.games.read())/>
        <GameList saved title=move || context.strings().recent_games games=recent/>
    }
}

#[component]
fn GameList(
    saved: SavedData,
    #[prop(into)] title: Signal<&'static str>,
    #[prop(into)] games: Signal<Vec<Played>>,
) -> impl IntoView {
    view! {
        <Show when=move || !games.read().is_empty()>
            <h3 class="snake-heading">{title}</h3>
            <ul class="snake-games">
                {move || games.get().into_iter().map(|game| view! { <GameRow saved game/> }).collect_view()}
            </ul>
        </Show>
    }
}

#[component]
fn GameRow(saved: SavedData, game: Played) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let LinkBase(base) = expect_context();
    let detail = move || {
        let strings = context.strings();
        let notes = [intl::date(game.ended_at, strings.tag), game.assisted.then(|| strings.assisted.to_owned())];
        notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    let replay = base.get_untracked().and_then(|base| Some(link_to(&base, &saved.with(|saves| saves.replay(&game))??)));
    view! {
        <li class="snake-played">
            <b class="snake-played-score">{game.score}</b>
            <span class="snake-played-rules">
                {move || context.strings().describe(game.rules)}
                <span class="snake-hint">{detail}</span>
            </span>
            {replay.map(|href| view! { <a class="snake-button" href=href>{move || context.strings().watch}</a> })}
        </li>
    }
}

#[component]
fn EraseButton(saved: SavedData) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let is_asking = RwSignal::new(false);
    let erase = move || {
        context.game.new_game();
        saved.with(Saves::erase);
        context.choices.forget();
        saved.refresh();
    };
    view! {
        <div class="snake-actions">
            <Button label=move || context.strings().erase on:click=move |_| is_asking.set(true)/>
        </div>
        <Confirm
            open=is_asking
            title=move || context.strings().erase
            detail=move || context.strings().erase_warning
            no=move || context.strings().cancel
            yes=move || context.strings().erase
            on_yes=erase
        />
    }
}
