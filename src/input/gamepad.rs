//! A gamepad in the standard layout.

use super::{dominant, pause_or_confirm, steering};
use crate::engine::Direction;
use crate::session::Command;

const STICK_TILT: f64 = 0.5;
const CONFIRM: u32 = 0;
const START: u32 = 9;
const PAD: [(u32, Direction); 4] =
    [(12, Direction::Up), (13, Direction::Down), (14, Direction::Left), (15, Direction::Right)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reading {
    /// A bit for each pressed button.
    pub buttons: u32,
    pub stick: Option<Direction>,
}

impl Reading {
    pub(crate) fn tilt(x: f64, y: f64) -> Option<Direction> {
        dominant(x, y, STICK_TILT)
    }

    /// The command for whatever is newly pressed since `before`.
    pub(crate) fn command(self, before: Self, running: bool, two_keys: bool) -> Option<Command> {
        let pressed = |button: u32| (self.buttons & !before.buttons) >> button & 1 == 1;
        if pressed(START) {
            return Some(pause_or_confirm(running));
        }
        if pressed(CONFIRM) {
            return Some(Command::Confirm);
        }
        let on_pad = PAD.into_iter().find_map(|(button, direction)| pressed(button).then_some(direction));
        steering(on_pad.or(self.stick.filter(|_| self.stick != before.stick))?, two_keys)
    }
}
