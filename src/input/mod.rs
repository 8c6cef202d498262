//! Readings from keys, fingers and gamepads, turned into commands.

pub(crate) mod gamepad;
pub(crate) mod keys;
pub(crate) mod swipe;

use crate::engine::Direction;
use crate::session::Command;

/// What a direction on any device means. With two keys, left and right are the snake's own.
pub(crate) fn steering(direction: Direction, two_keys: bool) -> Option<Command> {
    match direction {
        _ if !two_keys => Some(Command::Turn(direction)),
        Direction::Left => Some(Command::TurnLeft),
        Direction::Right => Some(Command::TurnRight),
        Direction::Up => Some(Command::Ahead),
        Direction::Down => None,
    }
}

/// Space and Start: pause a running game, and otherwise carry on.
fn pause_or_confirm(running: bool) -> Command {
    if running { Command::Pause } else { Command::Confirm }
}

/// The main direction of a movement that has gone at least `threshold`, with y downwards.
fn dominant(x: f64, y: f64, threshold: f64) -> Option<Direction> {
    match (x.abs() >= y.abs(), x.abs().max(y.abs()) >= threshold) {
        (_, false) => None,
        (true, _) => Some(if x > 0.0 { Direction::Right } else { Direction::Left }),
        (false, _) => Some(if y > 0.0 { Direction::Down } else { Direction::Up }),
    }
}
