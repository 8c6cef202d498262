//! Unfinished games, best scores and recent games.

use leptos::prelude::*;

use crate::browser::intl;
use crate::components::widgets::Button;
use crate::engine::Rules;
use crate::replay::link_to;
use crate::saves::{Played, Saves, Unfinished};
use crate::state::{SavedData, SnakeContext};

#[component]
pub(super) fn UnfinishedGames(saved: SavedData, #[prop(into)] on_resume: Callback<()>) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let games = Memo::new(move |_| {
        saved.changed.track();
        saved.with(Saves::unfinished_games).unwrap_or_default()
    });
    let row = move |game: Unfinished| {
        let time = game.has_a_date().then_some(game.played_at);
        let resume = move |_| {
            saved.resume(&game.name);
            on_resume.run(());
        };
        view! {
            <GameRow score=game.score rules=game.rules time assisted=false>
                <Button label=move || context.strings().resume on:click=resume/>
            </GameRow>
        }
        .into_any()
    };
    view! {
        <GameList title=move || context.strings().unfinished_games is_empty=move || games.read().is_empty()>
            {move || games.get().into_iter().map(row).collect_view()}
        </GameList>
    }
}

#[component]
pub(super) fn ScoreLists(saved: SavedData) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let scores = saved.scores;
    saved.refresh();
    let rows =
        move |list: Vec<Played>| list.into_iter().map(|played| view! { <ScoreRow saved played/> }).collect_view();
    view! {
        <Show when=move || scores.read().is_empty()>
            <p class="snake-text">{move || context.strings().no_games}</p>
        </Show>
        <GameList title=move || context.strings().bests is_empty=move || scores.read().bests.is_empty()>
            {move || rows(scores.get().bests)}
        </GameList>
        <GameList title=move || context.strings().recent_games is_empty=move || scores.read().recent.is_empty()>
            {move || rows(scores.get().recent)}
        </GameList>
    }
}

#[component]
fn ScoreRow(saved: SavedData, played: Played) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let replay = saved.with(|saves| saves.replay(&played)).flatten();
    let href = untrack(|| context.own_link("")).zip(replay).map(|(base, replay)| link_to(&base, &replay));
    view! {
        <GameRow score=played.score rules=played.rules time=Some(played.scored_at) assisted=played.assisted>
            {href.map(|href| view! { <a class="snake-button" href=href>{move || context.strings().watch}</a> })}
        </GameRow>
    }
    .into_any()
}

#[component]
fn GameList(
    #[prop(into)] title: Signal<&'static str>,
    #[prop(into)] is_empty: Signal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Show when=move || !is_empty.get()>
            <h3 class="snake-heading">{title}</h3>
            <ul class="snake-games" aria-label=title>{children()}</ul>
        </Show>
    }
}

/// `time` is in milliseconds since 1970, and the children are what can be done with the game.
#[component]
fn GameRow(score: u32, rules: Rules, time: Option<u64>, assisted: bool, children: Children) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let detail = move || {
        let strings = context.strings();
        let notes =
            [time.and_then(|time| intl::date(time, strings.tag)), assisted.then(|| strings.assisted.to_owned())];
        notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    view! {
        <li class="snake-played">
            <b class="snake-played-score">{score}</b>
            <span class="snake-played-rules">
                {move || context.strings().describe(rules)}
                <span class="snake-hint">{detail}</span>
            </span>
            {children()}
        </li>
    }
}
