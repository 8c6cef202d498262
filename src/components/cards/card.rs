//! What the cards share.

use leptos::prelude::*;

use crate::{Driver, SnakeContext};

/// It keeps to the half of the board that the head is not in, and ends with a hint for the keyboard.
#[component]
pub(super) fn Card(class: &'static str, #[prop(into)] keys: Signal<&'static str>, children: Children) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    // During a demo the head is on the move, and the card would jump about.
    let half = Memo::new(move |_| match game.driver().get() {
        Driver::Demo => "edge",
        _ if game.snake().read()[0].row <= game.rules().get().board().height() / 2 => "lower",
        _ => "upper",
    });
    // Keys are named only while they would reach the game.
    let hint = move || if context.has_focus() { keys.get() } else { context.strings().click_to_play };
    view! {
        <div class=class data-half=half>
            {children()}
            <p class="snake-hint snake-for-keys">{hint}</p>
        </div>
    }
}
