//! The replay viewer's controls.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::fields::choice;
use super::part;
use crate::browser::effect::effect;
use crate::engine::Direction;
use crate::replay::link_to;
use crate::session::{Command, Event};
use crate::ui::button::icon_button;
use crate::ui::live::Live;
use crate::ui::markup::{ElementRef, Markup, div, group, tag};
use crate::ui::texts::Word;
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
    part(|cx| group().child(timeline(cx)).child(rate_picker(cx)).children(beat_this(cx)))
}

fn timeline(cx: SnakeContext) -> Markup {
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
    let stepper =
        |icon: &'static str, label: Word, by| icon_button(icon.into(), cx.word(label)).on_click(move || step(by));
    div("snake-timeline")
        .child(stepper(icons::STEP_BACK, |words| words.step_back, -1))
        .child(slider(cx))
        .child(stepper(icons::STEP_FORWARD, |words| words.step_forward, 1))
}

fn slider(cx: SnakeContext) -> Markup {
    let element = ElementRef::new();
    effect(move |_| {
        let slider: HtmlInputElement = element.get()?.unchecked_into();
        let (at, end) = cx.game.with_session(|session| (session.game().ticks(), session.record().ticks()))?;
        slider.set_max(&end.to_string());
        slider.set_value_as_number(at.into());
        Some(())
    });
    tag("input", "snake-slider")
        .node_ref(element)
        .attr("type", "range")
        .attr("aria-label", cx.word(|words| words.replay))
        .on(ev::input, move |event| cx.game.seek(event_target::<HtmlInputElement>(event).value_as_number() as u32))
}

fn rate_picker(cx: SnakeContext) -> Markup {
    div("snake-picker").child(choice(
        cx.word(|words| words.speed),
        &RATES.map(|(name, _)| name),
        &|place| RATES[place].0.into(),
        Live::new(move || RATES.iter().position(|&(_, rate)| rate == cx.game.readout().rate_percent).unwrap_or(1)),
        Box::new(move |place| cx.game.set_rate(RATES[place].1)),
    ))
}

fn beat_this(cx: SnakeContext) -> Option<Markup> {
    let (base, replay) = (cx.link_base.get_value()?, cx.game.peek(|session| session.record().encode())?.ok()?);
    let link = tag("a", "snake-button snake-primary").attr("href", link_to(&format!("{base}?beat=on"), &replay));
    Some(link.text(cx.word(|words| words.beat_this)))
}
