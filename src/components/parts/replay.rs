//! The replay viewer's controls.

use leptos::prelude::*;

use super::part::Part;
use crate::components::widgets::{IconButton, Select, icons};
use crate::engine::Direction;
use crate::replay::link_to;
use crate::session::{Command, Driver, Event};
use crate::state::SnakeContext;

/// Each with its percentage of the game's own pace.
const RATES: [(&str, u32); 5] = [("½×", 50), ("1×", 100), ("2×", 200), ("4×", 400), ("16×", 1600)];

/// Steps, seeks and changes the speed of a game that the controller is watching. With the game's
/// `link_base` it also offers "Beat this". The left and right keys step too.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// #[component]
/// fn Viewer(game: Summary) -> impl IntoView {
///     let controller = SnakeController::new(game.rules);
///     controller.watch(Record::clone(&game.record));
///     view! { <SnakeGame controller><SnakeReplay/></SnakeGame> }
/// }
/// ```
#[component]
pub fn SnakeReplay() -> impl IntoView {
    view! {
        <Part>
            <WhileWatching/>
        </Part>
    }
}

#[component]
fn WhileWatching() -> impl IntoView {
    let driver = expect_context::<SnakeContext>().controller().driver();
    view! {
        <Show when=move || driver.get() == Driver::Replay>
            <Timeline/>
            <RatePicker/>
            <BeatThis/>
        </Show>
    }
}

#[component]
fn Timeline() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let tick = Memo::new(move |_| game.with_session(|session| session.game().ticks()).unwrap_or(0));
    let last_tick = Memo::new(move |_| game.with_session(|session| session.record().ticks()).unwrap_or(0));
    let step = move |by: i32| {
        game.pause();
        game.seek(tick.get_untracked().saturating_add_signed(by));
    };
    game.subscribe(move |event| match event {
        _ if game.driver().get() != Driver::Replay => {}
        Event::Commanded(Command::Turn(Direction::Left) | Command::TurnLeft) => step(-1),
        Event::Commanded(Command::Turn(Direction::Right) | Command::TurnRight) => step(1),
        _ => {}
    });
    view! {
        <div class="snake-timeline">
            <IconButton icon=icons::STEP_BACK label=move || context.strings().step_back on:click=move |_| step(-1)/>
            <input
                class="snake-slider"
                type="range"
                aria-label=move || context.strings().replay
                max=last_tick
                prop:value=tick
                on:input:target=move |event| game.seek(event.target().value_as_number() as u32)
            />
            <IconButton icon=icons::STEP_FORWARD label=move || context.strings().step_forward on:click=move |_| step(1)/>
        </div>
    }
}

#[component]
fn RatePicker() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let value = move || RATES.iter().find(|(_, rate)| *rate == game.rate().get()).map_or("", |(name, _)| *name);
    let on_change = move |picked: String| {
        if let Some((_, rate)) = RATES.iter().find(|(name, _)| *name == picked) {
            game.set_rate(*rate);
        }
    };
    let options = Vec::from(RATES.map(|(name, _)| (name, name.to_owned())));
    view! {
        <div class="snake-picker">
            <Select label=move || context.strings().speed options value on_change/>
        </div>
    }
}

/// A link that deals the watched game to whoever opens it.
#[component]
fn BeatThis() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let href = Memo::new(move |_| {
        let _of_this_game = game.game_number().get();
        Some(link_to(&context.own_link("beat=on")?, &game.summary()?.record.encode().ok()?))
    });
    view! {
        <Show when=move || href.read().is_some()>
            <a class="snake-button snake-primary" href=href>{move || context.strings().beat_this}</a>
        </Show>
    }
}
