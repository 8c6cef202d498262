//! The board in its frame.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::effects::Effects;
use super::grid::Grid;
use super::sprites::Sprites;
use crate::browser::dom::is_within;
use crate::hooks::use_reduced_motion;
use crate::preferences::Theme;
use crate::session::Command;
use crate::state::SnakeContext;

/// Faster than this a glide would not last two frames.
const SHORTEST_GLIDE_MS: u32 = 32;

/// Its children lie over the board. A click starts or resumes the game.
#[component]
pub(crate) fn Stage(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let SnakeContext { game, choices, .. } = expect_context();
    let rules = game.rules();
    let size = Memo::new(move |_| (rules.get().board().width(), rules.get().board().height()));

    let reduced_motion = use_reduced_motion();
    let is_slow_enough = game.memo(|now| now.move_lasts >= SHORTEST_GLIDE_MS);
    let is_lcd = Memo::new(move |_| choices.in_force.read().theme == Some(Theme::Lcd));
    let glides = Memo::new(move |_| {
        choices.in_force.read().smooth != Some(false) && !is_lcd.get() && !reduced_motion.get() && is_slow_enough.get()
    });

    // Sprites are placed with `style`, which a strict policy forbids a server to write. The LCD
    // theme has none: its cells draw the snake's ends.
    let board = NodeRef::new();
    let (is_in_a_browser, set_in_a_browser) = signal(false);
    Effect::new(move |_| set_in_a_browser.set(true));
    let has_sprites = move || is_in_a_browser.get() && !is_lcd.get();

    let on_click = move |event: MouseEvent| {
        if !is_within(&event_target(&event), ".snake-stage :is(button, a, input)") {
            game.dispatch(Command::PlayAfterCountdown);
        }
    };

    view! {
        <div class="snake-stage" on:click=on_click>
            <div
                class="snake-board"
                node_ref=board
                aria-hidden="true"
                data-has-sprites=has_sprites
                data-width=move || size.get().0
                data-height=move || size.get().1
                data-edges=move || rules.get().board().edges().name()
                data-motion=move || if glides.get() { "glide" } else { "step" }
            >
                // Only a board of another size needs a new grid.
                {move || {
                    let _for_this_size = size.get();
                    view! { <Grid game/> }
                }}
                <Show when=has_sprites>
                    <span class="snake-overlay">
                        <Effects game/>
                        <Sprites game glides board/>
                    </span>
                </Show>
            </div>
            {children.map(|children| children())}
        </div>
    }
}
