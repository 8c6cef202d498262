//! Best scores and recent games.

use leptos::prelude::*;

use super::dialog::{Question, confirm, panel};
use super::part;
use crate::engine::{Edges, Maze, Rules};
use crate::i18n::{Language, Strings, fill};
use crate::replay::link_to;
use crate::saves::{Played, bests};
use crate::ui::button::button;
use crate::ui::live::{Live, Text};
use crate::ui::markup::{Markup, div, group, p, reactive, span, tag};
use crate::ui::storage::Keeper;
use crate::ui::texts::Word;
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
        let content = Live::new(move || {
            let above = group().views(children.as_ref().map(|children| children()));
            above.children(cx.keeper.get_value().map(|keeper| stored(cx, keeper)))
        });
        panel(cx, icons::TROPHY, |words| words.scores, content)
    })
}

fn stored(cx: SnakeContext, keeper: Keeper) -> Markup {
    keeper.refresh();
    let erasing = RwSignal::new(false);
    let question = Question {
        title: |words| words.erase,
        detail: |words| words.erase_warning,
        no: |words| words.cancel,
        yes: |words| words.erase,
    };
    group()
        .child(reactive(Live::new(move || lists(cx, keeper, &keeper.games.get()))))
        .child(div("snake-actions").child(button(cx.word(|words| words.erase)).on_click(move || erasing.set(true))))
        .child(confirm(cx, erasing, question, Callback::new(move |()| keeper.erase())))
}

fn lists(cx: SnakeContext, keeper: Keeper, games: &[Played]) -> Markup {
    let list = |title: Word, games: &[Played]| match games {
        [] => group(),
        _ => group()
            .child(tag("h3", "snake-heading").text(cx.word(title)))
            .child(tag("ul", "snake-games").children(games.iter().map(|&game| row(cx, keeper, game)))),
    };
    if games.is_empty() {
        return p("snake-text").text(cx.word(|words| words.no_games));
    }
    group()
        .child(list(|words| words.bests, &bests(games)))
        .child(list(|words| words.recent_games, &games[..games.len().min(Played::RECENT)]))
}

fn row(cx: SnakeContext, keeper: Keeper, game: Played) -> Markup {
    let detail = Text::new(move || {
        let words = cx.strings();
        let ended = js_sys::Date::new(&(game.ended_at as f64 * 1000.0).into());
        // A host's own tag may be one that the browser throws on.
        let locale = Language::from_tag(words.tag).unwrap_or_default().strings().tag;
        let date = String::from(ended.to_locale_date_string(locale, &wasm_bindgen::JsValue::UNDEFINED));
        if game.assisted { format!("{date} · {}", words.assisted) } else { date }
    });
    let replay =
        cx.link_base.get_value().and_then(|base| Some(link_to(&base, &keeper.with(|saves| saves.replay(&game))??)));
    let rules = Text::new(move || describe(game.rules, cx.strings()));
    tag("li", "snake-played")
        .child(tag("b", "snake-played-score").text(game.score.to_string().into()))
        .child(span("snake-played-rules").text(rules).child(span("snake-hint").text(detail)))
        .children(replay.map(|href| tag("a", "snake-button").attr("href", href).text(cx.word(|words| words.watch))))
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
