//! Short help.

use leptos::prelude::*;

use super::dialog::panel;
use super::part;
use crate::engine::Mode;
use crate::ui::live::{Live, Text};
use crate::ui::markup::{Markup, group, p, tag};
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
    part(|cx| panel(cx, icons::HELP, |words| words.help, Live::new(move || guide(cx))))
}

fn guide(cx: SnakeContext) -> Markup {
    let keys = tag("dl", "snake-terms")
        .child(term("← ↑ ↓ →\nWASD · IJKL".into(), cx.word(|words| words.help_steer)))
        .child(term(cx.say(|words, _| format!("{} · P", words.space_key)), cx.word(|words| words.pause)))
        .child(term("R".into(), cx.word(|words| words.new_game)));
    let mode = |place| term(cx.word_at(|words| &words.modes, place), cx.word_at(|words| &words.mode_summaries, place));
    group()
        .child(p("snake-text").text(cx.word(|words| words.help_goal)))
        .child(keys)
        .child(tag("h3", "snake-heading").text(cx.word(|words| words.mode)))
        .child(tag("dl", "snake-terms").children((0..Mode::ALL.len()).map(mode)))
}

fn term(term: Text, meaning: Text) -> Markup {
    group().child(tag("dt", "snake-term").text(term)).child(tag("dd", "snake-meaning").text(meaning))
}
