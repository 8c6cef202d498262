//! Gamepads, which can only be polled.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use crate::input::gamepad::Reading;

/// Every connected pad as one. The list holds nulls, and a permissions policy makes it throw.
pub(crate) fn read() -> Option<Reading> {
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
