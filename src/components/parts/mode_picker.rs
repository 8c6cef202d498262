//! The mode picker.

use leptos::prelude::*;

use super::part::Part;
use super::settings::{ConfirmNewRules, ModeFields, RulesEditor};
use crate::state::SnakeContext;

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
    view! { <Part><Picker/></Part> }
}

#[component]
fn Picker() -> impl IntoView {
    let SnakeContext { focus, notices, .. } = expect_context();
    let editor = RulesEditor::new(notices);
    view! {
        <div class="snake-picker" on:change=move |_| focus.take_after_a_pointer()>
            <ModeFields editor/>
        </div>
        <ConfirmNewRules editor/>
    }
}
