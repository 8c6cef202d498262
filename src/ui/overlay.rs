//! What lies over the board while the game is not running.

use leptos::prelude::*;

use super::SnakeContext;
use super::button::Button;
use super::context::Text;
use super::result::ResultCard;
use super::when::When;
use crate::session::Status;

#[component]
pub(super) fn Overlay(cx: SnakeContext, target: Signal<Option<u32>>, result_actions: ViewFn) -> impl IntoView {
    view! {
        <When is=cx.is(|now| !now.watching && now.countdown.is_none() && matches!(now.status, Status::Ready | Status::Paused))>
            <Prompt cx/>
        </When>
        <When is=cx.is(|now| now.countdown.is_some())>
            <div class="snake-countdown">{cx.say(|_, now| now.countdown.unwrap_or(1).to_string())}</div>
        </When>
        // A pilot's finished board is the point of watching it, so nothing covers it.
        <When is=cx.is(|now| now.ending.is_some() && !now.dismissed && !now.watching && !now.piloted)>
            <ResultCard cx target actions=result_actions.clone()/>
        </When>
    }
    .into_any()
}

/// The half of the board that the head is not in, for a card to keep to.
pub(super) fn free_half(cx: SnakeContext) -> Text {
    Signal::derive(move || {
        let head_is_high = cx.game.with_scene(|scene| scene.head().row <= scene.board().height() / 2);
        if head_is_high == Some(true) { "lower" } else { "upper" }.to_owned()
    })
}

#[component]
fn Prompt(cx: SnakeContext) -> impl IntoView {
    let play = move || {
        cx.focus();
        cx.game.dispatch(cx.play_command());
    };
    let by_key =
        cx.say(|words, now| if now.status == Status::Paused { words.resume_by_key } else { words.start_by_key }.into());
    view! {
        <When is=cx.is(|now| now.status == Status::Paused)><div class="snake-veil"></div></When>
        <div class="snake-card snake-prompt" data-half=free_half(cx)>
            <When is=cx.is(|now| now.status == Status::Paused)>
                <p class="snake-title">{cx.word(|words| words.paused)}</p>
            </When>
            <Button
                primary=true
                label=cx.say(|words, now| if now.status == Status::Paused { words.resume } else { words.play }.into())
                on_press=play
            />
            <Hint cx by_key/>
            <p class="snake-hint snake-for-touch">{cx.word(|words| words.tap_to_play)}</p>
        </div>
    }
}

/// Names keys only while they would reach the game.
#[component]
pub(super) fn Hint(cx: SnakeContext, by_key: Text) -> impl IntoView {
    let hint = Signal::derive(move || if cx.focused.get() { by_key.get() } else { cx.strings().click_to_play.into() });
    view! { <p class="snake-hint snake-for-keys">{hint}</p> }
}
