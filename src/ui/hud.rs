//! What stands above the board: the score, the figures and the banner.

use leptos::prelude::*;

use super::SnakeContext;
use super::context::Text;
use super::controls::Controls;
use super::when::When;
use crate::i18n::fill;

#[component]
pub(super) fn Hud(cx: SnakeContext, target: Signal<Option<u32>>, sound: Signal<bool>) -> impl IntoView {
    let best = Signal::derive(move || {
        let now = cx.game.readout();
        if now.watching {
            return cx.strings().replay.to_owned();
        }
        let counted = if now.assists.any() { 0 } else { now.score };
        cx.best.get().map(|best| fill(cx.strings().best, &[&best.max(counted)])).unwrap_or_default()
    });
    let target =
        Signal::derive(move || target.get().map(|score| fill(cx.strings().target, &[&score])).unwrap_or_default());
    // Two names for one animation, so that each bite starts it afresh.
    let bite = cx.say(|_, now| if now.score == 0 { "none" } else { ["even", "odd"][now.length as usize % 2] }.into());
    let speed = cx.say(|words, now| {
        let tenths = (10_000 + now.interval / 2) / now.interval;
        let figure =
            if tenths % 10 == 0 { (tenths / 10).to_string() } else { format!("{}.{}", tenths / 10, tenths % 10) };
        fill(words.moves_a_second, &[&figure])
    });
    view! {
        <div class="snake-hud">
            <div class="snake-scores">
                <span class="snake-unseen">{cx.word(|words| words.score)}</span>
                <span class="snake-score" data-bite=bite>{cx.say(|_, now| now.score.to_string())}</span>
                <span class="snake-goals">
                    <span class="snake-best">{best}</span>
                    <span class="snake-target">{target}</span>
                </span>
            </div>
            <Controls cx sound/>
            <div class="snake-figures">
                <Figure label=cx.word(|words| words.length) value=cx.say(|_, now| now.length.to_string())/>
                <When is=cx.is(|now| now.rules.has_levels())>
                    <Figure label=cx.word(|words| words.level) value=cx.say(|_, now| now.level.to_string())/>
                </When>
                <Figure label=cx.word(|words| words.speed) value=speed/>
                <When is=cx.is(|now| now.rules.has_bonus())>
                    <BonusCountdown cx/>
                </When>
                <Banner cx/>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Figure(label: Text, value: Text) -> impl IntoView {
    view! { <span class="snake-figure">{label} " " <b class="snake-value">{value}</b></span> }.into_any()
}

#[component]
fn BonusCountdown(cx: SnakeContext) -> impl IntoView {
    let text = Signal::derive(move || {
        let bonus = cx.game.with_scene(|scene| scene.bonus().filter(|_| scene.ending().is_none())).flatten();
        bonus.map(|bonus| fill(cx.strings().bonus_left, &[&bonus.moves_left])).unwrap_or_default()
    });
    view! { <span class="snake-bonus">{text}</span> }
}

/// It lies over the figures, never the board, and stays in the page so that it is read aloud.
#[component]
fn Banner(cx: SnakeContext) -> impl IntoView {
    let text = cx.say(|words, now| {
        let message =
            now.banner.map(|up| fill(if up.faster { words.level_up } else { words.level_up_at_top }, &[&up.level]));
        message.unwrap_or_default()
    });
    let shown = cx.say(|_, now| now.banner.is_some().to_string());
    view! { <div class="snake-banner" role="status" data-shown=shown>{text}</div> }
}
