//! Gamepads, which can only be polled.

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::effect::effect;
use crate::input::gamepad::Reading;

const POLL_MS: u32 = 16;

/// Calls `on_change` with the new and the old reading, while `listening` and a pad is connected.
pub(crate) fn watch(listening: RwSignal<bool>, on_change: impl Fn(Reading, Reading) + Copy + 'static) {
    let plugged = ArcTrigger::new();
    effect(move |_| {
        plugged.track();
        listening.try_get()?.then_some(())?;
        let listeners = ["gamepadconnected", "gamepaddisconnected"].map(|name| {
            let plugged = plugged.clone();
            EventListener::new(&window(), name, move |_| plugged.notify())
        });
        let polling = read().map(|mut before| {
            Interval::new(POLL_MS, move || {
                let now = read().unwrap_or_default();
                if now != before {
                    on_change(now, std::mem::replace(&mut before, now));
                }
            })
        });
        Some((listeners, polling))
    });
}

/// Every connected pad as one. The list holds nulls, and a permissions policy makes it throw.
fn read() -> Option<Reading> {
    let pads = window().navigator().get_gamepads().ok()?;
    let pads = pads.iter().filter(|pad| pad.is_truthy()).map(|pad| read_one(&pad.unchecked_into()));
    pads.reduce(|all, one| Reading { buttons: all.buttons | one.buttons, stick: all.stick.or(one.stick) })
}

fn read_one(pad: &Gamepad) -> Reading {
    let buttons = pad.buttons();
    let pressed = buttons.iter().take(16).map(|button| button.unchecked_into::<GamepadButton>().pressed());
    let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0);
    Reading {
        buttons: pressed.enumerate().map(|(place, pressed)| u32::from(pressed) << place).sum(),
        stick: Reading::tilt(axis(0), axis(1)),
    }
}
