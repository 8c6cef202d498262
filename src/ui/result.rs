//! The card at the end of a game.

use leptos::prelude::*;

use super::SnakeContext;
use super::button::Button;
use super::overlay::{Hint, free_half};
use super::when::When;
use crate::engine::Ending;
use crate::i18n::speech;
use crate::session::{Command, Readout};

#[component]
pub(super) fn ResultCard(cx: SnakeContext, target: Signal<Option<u32>>, actions: ViewFn) -> impl IntoView {
    fn can_go_on(now: Readout) -> bool {
        now.ending == Some(Ending::ReachedGoal)
    }
    // The card is about to go, and focus must not go with it.
    let send = move |command: Command| {
        Callback::new(move |()| {
            cx.focus();
            cx.game.dispatch(command);
        })
    };
    let badge = Signal::derive(move || {
        let (now, words) = (cx.game.readout(), cx.strings());
        match target.get() {
            _ if now.assists.any() => words.assisted,
            Some(target) if now.score > target => words.target_beaten,
            _ if cx.is_new_best.get() => words.new_best,
            _ => "",
        }
        .to_owned()
    });
    let goes_on = can_go_on(cx.game.now());
    view! {
        <div class="snake-card snake-result" data-half=free_half(cx)>
            <p class="snake-title">{cx.say(|words, now| now.ending.map_or("", |end| speech::verdict(end, words)).into())}</p>
            <p class="snake-cause">
                {cx.say(|words, now| now.ending.map(|end| speech::cause(end, now.length, words)).unwrap_or_default())}
            </p>
            <p class="snake-final">
                <span class="snake-final-score">{cx.say(|_, now| now.score.to_string())}</span>
                <span class="snake-badge" data-proud=cx.say(|_, now| (!now.assists.any()).to_string())>{badge}</span>
            </p>
            <div class="snake-actions">
                <When is=cx.is(can_go_on)>
                    <Button primary=true label=cx.word(|words| words.keep_going) on_press=send(Command::KeepGoing)/>
                </When>
                <Button primary=!goes_on label=cx.word(|words| words.play_again) on_press=send(Command::NewGame)/>
                <Button label=cx.word(|words| words.see_board) on_press=send(Command::Dismiss)/>
                {actions.run()}
            </div>
            <Hint cx by_key=cx.say(|words, now| if can_go_on(now) { words.keep_going_by_key } else { words.again_by_key }.into())/>
        </div>
    }
}
