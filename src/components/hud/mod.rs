//! What stands around the board. It uses only the crate's public API, so a host can build the same.

mod banner;
mod controls;
mod figures;
mod pad;
mod score;

pub(crate) use pad::Pad;

use leptos::prelude::*;

use controls::Controls;
use figures::Figures;
use score::Score;

/// The score, the play controls and the figures, above the board.
#[component]
pub(crate) fn Hud() -> impl IntoView {
    view! {
        <div class="snake-hud">
            <Score/>
            <Controls/>
            <Figures/>
        </div>
    }
}
