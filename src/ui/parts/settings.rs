//! The settings panel.

use leptos::prelude::*;

use super::copy_link::copy_link;
use super::dialog::panel;
use super::part;
use super::preference_fields::{colour_fold, common_preferences, control_fold};
use super::rule_fields::{board_fold, mode_fields, option_fold};
use super::rules_editor::RulesEditor;
use crate::engine::Setup;
use crate::ui::live::Live;
use crate::ui::markup::{Markup, div, group, p};
use crate::ui::notices::notice_box;
use crate::ui::{SnakeContext, icons};

/// A button that opens a panel of every rule and preference. Opening it pauses the game, and it
/// asks before a change ends one.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame storage_key="snake"><SnakeSettings/></SnakeGame> }
/// # }
/// ```
#[component]
pub fn SnakeSettings() -> impl IntoView {
    part(|cx| panel(cx, icons::SETTINGS, |words| words.settings, Live::new(move || form(cx))))
}

fn form(cx: SnakeContext) -> Markup {
    let refusals = RwSignal::new(Vec::new());
    let editor = RulesEditor::new(cx, refusals);
    group()
        .child(mode_fields(editor))
        .child(p("snake-hint").text(cx.say(|words, now| words.mode_summaries[now.rules.mode() as usize].into())))
        .child(common_preferences(cx))
        .child(board_fold(editor))
        .child(option_fold(editor))
        .child(colour_fold(cx))
        .child(control_fold(cx))
        .child(div("snake-actions").child(copy_link(cx, cx.word(|words| words.copy_link), link_to_rules)))
        .child(notice_box(cx, refusals))
        .child(editor.confirmation())
}

fn link_to_rules(cx: SnakeContext, base: &str) -> Option<String> {
    let seed = cx.game.peek(|session| session.setup().seed)?;
    Some(format!("{base}?{}", Setup { seed, ..cx.game.now().rules.into() }.to_query()))
}
