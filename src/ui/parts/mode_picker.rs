//! The mode picker.

use leptos::prelude::*;

use super::part;
use super::rule_fields::ModeFields;
use super::rules_editor::{ConfirmNewRules, RulesEditor};
use crate::i18n::Notice;

/// A list of the modes, and of the speeds where the mode has a choice.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame><SnakeModePicker/></SnakeGame> }
/// # }
/// ```
#[component]
pub fn SnakeModePicker() -> impl IntoView {
    part(|cx| {
        let editor = RulesEditor::new(
            cx,
            Callback::new(move |problem: Option<Notice>| problem.into_iter().for_each(|notice| cx.notify(notice))),
        );
        let return_the_keys = move |_| {
            if cx.pointing.get_value() {
                cx.focus();
            }
        };
        view! {
            <div class="snake-picker" on:change=return_the_keys><ModeFields editor/></div>
            <ConfirmNewRules editor/>
        }
        .into_any()
    })
}
