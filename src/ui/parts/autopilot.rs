//! The autopilot's buttons.

use leptos::prelude::*;

use super::part;
use crate::autopilot::Autopilot;
use crate::browser::effect::effect;
use crate::session::Command;
use crate::ui::button::IconButton;
use crate::ui::icons;
use crate::ui::when::When;

/// More than any pace can use, so the game runs at its limit.
const FAST_FORWARD_PERCENT: u32 = 400_000;

/// A button that hands the game to the [`Autopilot`], and one that fast-forwards it. Any steering
/// takes control back.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame><SnakeAutopilot/></SnakeGame> }
/// # }
/// ```
#[component]
pub fn SnakeAutopilot(
    /// Starts playing on mount, with or without focus.
    #[prop(optional)]
    autostart: bool,
) -> impl IntoView {
    part(|cx| {
        let game = cx.game;
        let engage = move || {
            game.dispatch(Command::KeepGoing);
            if game.now().ending.is_some() {
                game.new_game();
            }
            game.hand_over(Autopilot::new());
            game.play();
        };
        let toggle = move || {
            if game.now().piloted && game.now().ending.is_none() {
                // A pause gives the player time to find the snake.
                game.pause();
                game.take_back();
            } else {
                engage();
            }
        };
        if autostart {
            effect(move |_| untrack(engage));
        }
        let is_fast = cx.is(|now| now.rate_percent > 100);
        let flying = cx.is(|now| now.piloted && now.ending.is_none());
        view! {
            <When is=flying>
                <IconButton
                    icon=icons::FAST_FORWARD
                    label=cx.word(|words| words.fast_forward)
                    pressed=is_fast
                    on_press=move || game.set_rate(if is_fast.get_untracked() { 100 } else { FAST_FORWARD_PERCENT })
                />
            </When>
            <IconButton icon=icons::ROBOT label=cx.word(|words| words.autopilot) pressed=flying on_press=toggle/>
        }
        .into_any()
    })
}
