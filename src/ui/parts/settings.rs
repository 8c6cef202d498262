//! The settings panel.

use leptos::prelude::*;

use super::copy_link::CopyLink;
use super::dialog::Panel;
use super::part;
use super::preference_fields::{CommonPreferences, PreferenceFolds};
use super::rule_fields::{ModeFields, RuleFolds};
use super::rules_editor::{ConfirmNewRules, RulesEditor};
use crate::engine::Setup;
use crate::i18n::Notice;
use crate::ui::notices::NoticeBox;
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
    part(|cx| {
        view! { <Panel cx icon=icons::SETTINGS title=cx.word(|words| words.settings)><Form cx/></Panel> }.into_any()
    })
}

#[component]
fn Form(cx: SnakeContext) -> impl IntoView {
    let problem = RwSignal::new(None::<Notice>);
    let editor = RulesEditor::new(cx, Callback::new(move |verdict| problem.set(verdict)));
    let link = Callback::new(move |base: String| {
        let seed = cx.game.peek(|session| session.setup().seed).flatten();
        Some(format!("{base}?{}", Setup { seed, ..cx.game.now().rules.into() }.to_query()))
    });
    view! {
        <ModeFields editor/>
        <p class="snake-hint">{cx.say(|words, now| words.mode_summaries[now.rules.mode() as usize].into())}</p>
        <CommonPreferences cx/>
        <RuleFolds editor/>
        <PreferenceFolds cx/>
        <div class="snake-actions"><CopyLink cx label=cx.word(|words| words.copy_link) link/></div>
        {move || problem.get().map(|notice| view! { <NoticeBox cx notices=vec![notice] on_close=move || problem.set(None)/> })}
        <ConfirmNewRules editor/>
    }
}
