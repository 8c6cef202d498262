//! The autopilot's buttons.

use leptos::prelude::*;

use super::part;
use crate::autopilot::Autopilot;
use crate::browser::effect::effect;
use crate::session::{Command, Readout};
use crate::ui::button::icon_button;
use crate::ui::icons;
use crate::ui::markup::{group, when};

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
            if is_flying(&game.now()) {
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
        let fast_forward = move || {
            icon_button(icons::FAST_FORWARD.into(), cx.word(|words| words.fast_forward))
                .attr("aria-pressed", cx.is(is_fast))
                .on_click(move || game.set_rate(if is_fast(&game.now()) { 100 } else { FAST_FORWARD_PERCENT }))
        };
        let switch = icon_button(icons::ROBOT.into(), cx.word(|words| words.autopilot));
        group()
            .child(when(cx.is(is_flying), fast_forward))
            .child(switch.attr("aria-pressed", cx.is(is_flying)).on_click(toggle))
    })
}

fn is_flying(now: &Readout) -> bool {
    now.piloted && now.ending.is_none()
}

fn is_fast(now: &Readout) -> bool {
    now.rate_percent > 100
}
