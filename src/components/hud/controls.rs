//! The play controls.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::components::widgets::{Button, IconButton, icons, play_command};
use crate::{Command, SnakeContext, Status};

#[component]
pub(super) fn Controls() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    view! {
        <div class="snake-controls">
            <StepModeSwitch/>
            <PlayOrPause/>
            <IconButton icon=icons::RESTART label=move || context.strings().new_game on:click=move |_| game.new_game()/>
            <IconButton
                icon=move || if context.sound() { icons::SOUND } else { icons::MUTED }
                label=move || context.strings().mute
                pressed=Signal::derive(move || !context.sound())
                on:click=move |_| context.set_sound(!context.sound())
            />
        </div>
    }
}

/// The first stop for Tab, and unseen until then.
#[component]
fn StepModeSwitch() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let is_on = context.controller().step_mode();
    let label = move || if is_on.get() { context.strings().leave_step_mode } else { context.strings().step_mode };
    let toggle = move |_| {
        context.set_step_mode(!is_on.get());
        context.focus();
    };
    view! { <span class="snake-shown-on-focus"><Button label on:click=toggle/></span> }
}

#[component]
fn PlayOrPause() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let is_going = game.is_going();
    let label = move || match game.status().get() {
        _ if is_going.get() => context.strings().pause,
        Status::Paused => context.strings().resume,
        _ => context.strings().play,
    };
    let on_click = move |click: MouseEvent| {
        game.dispatch(match game.ending().get() {
            Some(_) => Command::Confirm,
            None if is_going.get() => Command::Pause,
            None => play_command(&click),
        });
    };
    view! { <IconButton icon=move || if is_going.get() { icons::PAUSE } else { icons::PLAY } label on:click=on_click/> }
}
