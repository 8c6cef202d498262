//! The settings panel.

mod preference_fields;
mod rule_fields;
mod rules_editor;
mod skin_fields;

pub(super) use rule_fields::ModeFields;
pub(super) use rules_editor::{ConfirmNewRules, RulesEditor};

use leptos::prelude::*;

use super::copy_link::CopyLink;
use super::part::Part;
use crate::components::notice_box::NoticeBox;
use crate::components::widgets::{Panel, icons};
use crate::engine::Setup;
use crate::link::with_query;
use crate::preferences::Preferences;
use crate::state::{Notices, SnakeContext};
use preference_fields::{ColourFields, ControlFields, LanguageField, ThemeField};
use rule_fields::{BoardFields, OptionFields};
use skin_fields::SkinFields;

/// A group of controls in [`SnakeSettings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingsGroup {
    /// The mode and its speed.
    Mode,
    /// The theme.
    Theme,
    /// The language.
    Language,
    /// The pictures of snakes and foods.
    Skins,
    /// The board's size and the starting interval.
    Board,
    /// Mazes, wrapping, portals and the other options.
    Rules,
    /// The player's own colours.
    Colours,
    /// Steering, step mode, the pad and gliding.
    Controls,
    /// The button that copies a link to the rules.
    Link,
}

impl SettingsGroup {
    /// Every group, in the panel's order.
    pub const ALL: [Self; 9] = [
        Self::Mode,
        Self::Theme,
        Self::Language,
        Self::Skins,
        Self::Board,
        Self::Rules,
        Self::Colours,
        Self::Controls,
        Self::Link,
    ];
}

/// A button that opens a panel of every rule and preference. Opening it pauses the game, and it
/// asks before a change ends one.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! {
///     <SnakeGame storage_key="snake">
///         <SnakeSettings without=[SettingsGroup::Theme, SettingsGroup::Colours]/>
///     </SnakeGame>
/// }
/// # }
/// ```
#[component]
pub fn SnakeSettings(
    /// The groups to leave out.
    #[prop(optional, into)]
    without: Vec<SettingsGroup>,
) -> impl IntoView {
    let groups = SettingsGroup::ALL.into_iter().filter(|group| !without.contains(group)).collect();
    view! { <Part><SettingsPanel groups/></Part> }
}

#[component]
fn SettingsPanel(groups: Vec<SettingsGroup>) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    view! {
        <Panel icon=icons::SETTINGS title=move || context.strings().settings>
            <SettingsForm groups=groups.clone()/>
        </Panel>
    }
}

#[component]
fn SettingsForm(groups: Vec<SettingsGroup>) -> impl IntoView {
    let refusals = Notices::new();
    let editor = RulesEditor::new(refusals);
    let fields = |group| match group {
        SettingsGroup::Mode => view! { <ModeFields editor/> <ModeSummary/> }.into_any(),
        SettingsGroup::Theme => view! { <ThemeField/> }.into_any(),
        SettingsGroup::Language => view! { <LanguageField/> }.into_any(),
        SettingsGroup::Skins => view! { <SkinFields/> }.into_any(),
        SettingsGroup::Board => view! { <BoardFields editor/> }.into_any(),
        SettingsGroup::Rules => view! { <OptionFields editor/> }.into_any(),
        SettingsGroup::Colours => view! { <ColourFields/> }.into_any(),
        SettingsGroup::Controls => view! { <ControlFields/> }.into_any(),
        SettingsGroup::Link => view! { <LinkToRules/> }.into_any(),
    };
    view! {
        {groups.into_iter().map(fields).collect_view()}
        <NoticeBox notices=refusals/>
        <ConfirmNewRules editor/>
    }
}

#[component]
fn ModeSummary() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let rules = context.controller().rules();
    let summary =
        move || (!rules.get().is_custom()).then(|| context.strings().mode_summaries[rules.get().mode() as usize]);
    view! { <p class="snake-hint">{summary}</p> }
}

#[component]
fn LinkToRules() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let make_link = move |base: String| {
        let setup = Setup { rules: game.rules().get(), ..game.setup()? };
        let Preferences { theme, colours, .. } = context.choices.in_force.get();
        // The theme goes only with the player's own colours, which were chosen to suit it.
        let look = Preferences { theme: theme.filter(|_| colours != [None; 3]), colours, ..Preferences::default() };
        Some(with_query(&with_query(&base, &setup.to_query()), &look.to_query()))
    };
    view! {
        <div class="snake-actions">
            <CopyLink label=move || context.strings().copy_link make_link/>
        </div>
    }
}

/// A list's options, from the names of an enum's values and their texts in one language.
fn options<const COUNT: usize>(names: [&'static str; COUNT], texts: [&str; COUNT]) -> Vec<(&'static str, String)> {
    names.into_iter().zip(texts.map(String::from)).collect()
}
