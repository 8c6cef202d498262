//! What the cards share.

use leptos::prelude::*;

use crate::SnakeContext;

/// `place` is where it lies on the board, as `cards.css` names it. It ends with a hint for the keyboard.
#[component]
pub(super) fn Card(
    class: &'static str,
    #[prop(into)] place: Signal<&'static str>,
    #[prop(into)] keys: Signal<&'static str>,
    children: Children,
) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    // Keys are named only while they would reach the game.
    let hint = move || if context.has_focus() { keys.get() } else { context.strings().click_to_play };
    view! {
        <div class=class data-place=place>
            {children()}
            <p class="snake-hint snake-for-keys">{hint}</p>
        </div>
    }
}
