//! Best scores and recent games.

use leptos::prelude::*;

use super::dialog::{Confirm, Panel};
use super::part;
use crate::engine::{Edges, Maze, Rules};
use crate::i18n::{Language, Strings, fill};
use crate::replay::link_to;
use crate::saves::{Played, bests};
use crate::ui::button::Button;
use crate::ui::context::Text;
use crate::ui::storage::Keeper;
use crate::ui::{SnakeContext, icons};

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
    part(|cx| {
        view! {
            <Panel cx icon=icons::TROPHY title=cx.word(|words| words.scores)>
                {children.as_ref().map(|children| children())}
                {cx.keeper.get_value().map(|keeper| view! { <Lists cx keeper/> })}
            </Panel>
        }
        .into_any()
    })
}

#[component]
fn Lists(cx: SnakeContext, keeper: Keeper) -> impl IntoView {
    keeper.refresh();
    let erasing = RwSignal::new(false);
    let list = move |title: Text, games: &[Played]| {
        let rows = games.iter().map(|&game| view! { <Row cx keeper game/> }).collect_view();
        view! { <h3 class="snake-heading">{title}</h3> <ul class="snake-games">{rows}</ul> }.into_any()
    };
    let lists = move || {
        let games = keeper.games.get();
        let (bests, recent) = (bests(&games), &games[..games.len().min(Played::RECENT)]);
        let mut sections = Vec::new();
        if !bests.is_empty() {
            sections.push(list(cx.word(|words| words.bests), &bests));
        }
        sections.push(match recent {
            [] => view! { <p class="snake-text">{cx.word(|words| words.no_games)}</p> }.into_any(),
            _ => list(cx.word(|words| words.recent_games), recent),
        });
        sections
    };
    view! {
        {lists}
        <div class="snake-actions"><Button label=cx.word(|words| words.erase) on_press=move || erasing.set(true)/></div>
        <Confirm
            cx
            open=erasing
            title=cx.word(|words| words.erase)
            detail=cx.word(|words| words.erase_warning)
            no=cx.word(|words| words.cancel)
            yes=cx.word(|words| words.erase)
            on_yes=move || keeper.erase()
        />
    }
}

#[component]
fn Row(cx: SnakeContext, keeper: Keeper, game: Played) -> impl IntoView {
    let detail = Signal::derive(move || {
        let words = cx.strings();
        let ended = js_sys::Date::new(&(game.ended_at as f64 * 1000.0).into());
        // A host's own tag may be one that the browser throws on.
        let locale = Language::from_tag(words.tag).unwrap_or_default().strings().tag;
        let date = String::from(ended.to_locale_date_string(locale, &wasm_bindgen::JsValue::UNDEFINED));
        if game.assisted { format!("{date} · {}", words.assisted) } else { date }
    });
    let replay =
        cx.link_base.get_value().and_then(|base| Some(link_to(&base, &keeper.with(|saves| saves.replay(&game))??)));
    view! {
        <li class="snake-played">
            <b class="snake-played-score">{game.score.to_string()}</b>
            <span class="snake-played-rules">
                {Signal::derive(move || describe(game.rules, cx.strings()))}
                <span class="snake-hint">{detail}</span>
            </span>
            {replay.map(|href| view! { <a class="snake-button" href=href>{cx.word(|words| words.watch)}</a> })}
        </li>
    }
}

/// The mode, then whatever differs from it.
fn describe(rules: Rules, words: &Strings) -> String {
    let (changes, board) = (rules.to_builder(), rules.board());
    let speeds = words.speed_names(rules.mode());
    let named = |shown: bool, name: &str| shown.then(|| name.to_owned());
    let parts = [
        named(true, words.modes[rules.mode() as usize]),
        rules.speed().map(|speed| speeds[speed as usize].to_owned()),
        changes.width.or(changes.height).map(|_| format!("{}×{}", board.width(), board.height())),
        changes.interval.map(|interval| fill(words.milliseconds, &[&interval])),
        named(changes.maze != Maze::None, words.mazes[changes.maze as usize]),
        named(changes.edges == Edges::Wrap, words.wrap),
        changes.foods.map(|foods| format!("{} {foods}", words.foods)),
        named(changes.bonus, words.bonus),
        named(changes.portals, words.portals),
        named(changes.peaceful, words.peaceful),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
