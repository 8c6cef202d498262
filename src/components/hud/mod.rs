//! What stands around the board. It uses only the crate's public API, so a host can build the same.

mod banner;
mod controls;
mod figures;
mod pad;
mod score;

pub(crate) use pad::Pad;

use leptos::prelude::*;

use crate::SnakeContext;
use banner::Banner;
use controls::Controls;
use figures::Figures;
use score::Score;

/// The score, the play controls and the figures, above the board.
#[component]
pub(crate) fn Hud() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    view! {
        <div class="snake-hud">
            <Score/>
            <span class="snake-name" aria-hidden="true">{move || context.strings().title}</span>
            <Banner/>
            <Controls/>
            <Figures/>
        </div>
    }
}
