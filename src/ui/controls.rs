//! The play controls.

use leptos::prelude::*;

use super::button::{Button, IconButton};
use super::{SnakeContext, icons};
use crate::session::{Command, Readout, Status};

#[component]
pub(super) fn Controls(cx: SnakeContext, sound: Signal<bool>) -> impl IntoView {
    fn is_going(now: Readout) -> bool {
        now.status == Status::Running || now.countdown.is_some()
    }
    let label = cx.say(|words, now| {
        match now.status {
            _ if is_going(now) => words.pause,
            Status::Paused => words.resume,
            _ => words.play,
        }
        .into()
    });
    let play_or_pause = move || {
        let now = cx.game.now();
        cx.game.dispatch(match now.ending {
            Some(_) => Command::Confirm,
            None if is_going(now) => Command::Pause,
            None => cx.play_command(),
        });
    };
    let toggle_sound = move || {
        let on = !sound.get_untracked();
        cx.choose(&|settings| settings.preferences.sound = Some(on));
    };
    let toggle_step_mode = move || {
        let on = untrack(|| cx.preferences().step_mode) != Some(true);
        cx.choose(&|settings| settings.preferences.step_mode = Some(on));
        cx.focus();
    };
    let step_label = Signal::derive(move || {
        let words = cx.strings();
        if cx.preferences().step_mode == Some(true) { words.leave_step_mode } else { words.step_mode }.to_owned()
    });
    view! {
        <div class="snake-controls">
            <span class="snake-shown-on-focus"><Button label=step_label on_press=toggle_step_mode/></span>
            <IconButton
                icon=cx.say(|_, now| if is_going(now) { icons::PAUSE } else { icons::PLAY }.into())
                label
                on_press=play_or_pause
            />
            <IconButton icon=icons::RESTART label=cx.word(|words| words.new_game) on_press=move || cx.game.new_game()/>
            <IconButton
                icon=Signal::derive(move || if sound.get() { icons::SOUND } else { icons::MUTED }.to_owned())
                label=cx.word(|words| words.mute)
                pressed=Signal::derive(move || !sound.get())
                on_press=toggle_sound
            />
        </div>
    }
}
