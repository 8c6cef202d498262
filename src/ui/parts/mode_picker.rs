//! The mode picker.

use leptos::ev;
use leptos::prelude::*;

use super::part;
use super::rule_fields::mode_fields;
use super::rules_editor::RulesEditor;
use crate::ui::markup::{div, group};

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
        let editor = RulesEditor::new(cx, cx.notices);
        let picker = div("snake-picker").child(mode_fields(editor)).on(ev::change, move |_| {
            if cx.pointing.get_value() {
                cx.focus();
            }
        });
        group().child(picker).child(editor.confirmation())
    })
}
