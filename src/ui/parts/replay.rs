//! The replay viewer's controls.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::fields::Choice;
use super::part;
use crate::browser::effect::effect;
use crate::engine::Direction;
use crate::replay::link_to;
use crate::session::{Command, Event};
use crate::ui::button::IconButton;
use crate::ui::{SnakeContext, icons};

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
    part(|cx| {
        let game = cx.game;
        let step = move |by: i32| {
            game.pause();
            game.seek(game.peek(|session| session.game().ticks()).unwrap_or(0).saturating_add_signed(by));
        };
        game.subscribe(move |event| match event {
            Event::Commanded(Command::Turn(Direction::Left) | Command::TurnLeft) if game.now().watching => step(-1),
            Event::Commanded(Command::Turn(Direction::Right) | Command::TurnRight) if game.now().watching => step(1),
            _ => {}
        });
        let rate = Signal::derive(move || {
            RATES.iter().position(|&(_, rate)| rate == game.readout().rate_percent).unwrap_or(1)
        });
        let beat_this = cx.link_base.get_value().and_then(|base| {
            Some(link_to(&format!("{base}?beat=on"), &game.peek(|session| session.record().encode())?.ok()?))
        });
        view! {
            <div class="snake-timeline">
                <IconButton icon=icons::STEP_BACK label=cx.word(|words| words.step_back) on_press=move || step(-1)/>
                <Slider cx/>
                <IconButton icon=icons::STEP_FORWARD label=cx.word(|words| words.step_forward) on_press=move || step(1)/>
            </div>
            <div class="snake-picker">
                <Choice
                    label=cx.word(|words| words.speed)
                    options=RATES.map(|(name, _)| (name, name.into())).into()
                    chosen=rate
                    on_pick=Callback::new(move |place: usize| game.set_rate(RATES[place].1))
                />
            </div>
            {beat_this.map(|href| view! { <a class="snake-button snake-primary" href=href>{cx.word(|words| words.beat_this)}</a> })}
        }
        .into_any()
    })
}

#[component]
fn Slider(cx: SnakeContext) -> impl IntoView {
    let slider = NodeRef::<leptos::html::Input>::new();
    effect(move |_| {
        let (slider, (at, end)) = (slider.get()?, cx.game.with_session(|s| (s.game().ticks(), s.record().ticks()))?);
        slider.set_max(&end.to_string());
        slider.set_value_as_number(at.into());
        Some(())
    });
    let seek = move |event| cx.game.seek(event_target::<HtmlInputElement>(&event).value_as_number() as u32);
    view! { <input class="snake-slider" type="range" node_ref=slider aria-label=cx.word(|words| words.replay) on:input=seek/> }
}
