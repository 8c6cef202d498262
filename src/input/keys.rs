//! The keyboard.

use super::{pause_or_confirm, steering};
use crate::engine::Direction;
use crate::session::Command;

/// `code` is the key's position and `key` is what it types.
pub(crate) fn command(code: &str, key: &str, running: bool, two_keys: bool) -> Option<Command> {
    // A numeric pad's arrows show only in `key`.
    if let Some(direction) = direction(code).or_else(|| direction(key)) {
        return steering(direction, two_keys);
    }
    match (key, letter(code, key)) {
        (" ", _) => Some(pause_or_confirm(running)),
        ("Enter", _) => Some(Command::Confirm),
        ("Escape", _) => Some(Command::Cancel),
        ("Pause", _) | (_, Some(b'p')) => Some(Command::TogglePause),
        (_, Some(b'c')) => Some(Command::Play),
        (_, Some(b'r')) => Some(Command::NewGame),
        _ => None,
    }
}

fn direction(name: &str) -> Option<Direction> {
    match name {
        "ArrowUp" | "KeyW" | "KeyI" => Some(Direction::Up),
        "ArrowLeft" | "KeyA" | "KeyJ" => Some(Direction::Left),
        "ArrowDown" | "KeyS" | "KeyK" => Some(Direction::Down),
        "ArrowRight" | "KeyD" | "KeyL" => Some(Direction::Right),
        _ => None,
    }
}

/// The letter typed, or the one at that position if the layout or input method is not Latin.
fn letter(code: &str, key: &str) -> Option<u8> {
    let name = if key.is_ascii() && key != "Process" { key } else { code.strip_prefix("Key")? };
    match name.as_bytes() {
        [letter] => Some(letter.to_ascii_lowercase()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: &str, key: &str) -> Option<Command> {
        command(code, key, true, false)
    }

    #[test]
    fn the_key_at_w_turns_up_on_any_layout() {
        for typed in ["w", "W", ",", "z", "ц"] {
            assert_eq!(press("KeyW", typed), Some(Command::Turn(Direction::Up)), "{typed}");
        }
    }

    #[test]
    fn letter_commands_follow_the_letter_typed() {
        assert_eq!(press("KeyO", "r"), Some(Command::NewGame));
        assert_eq!(press("KeyR", "P"), Some(Command::TogglePause));
        assert_eq!(press("KeyP", ";"), None);
    }

    #[test]
    fn letter_commands_follow_the_position_on_other_scripts() {
        assert_eq!(press("KeyR", "к"), Some(Command::NewGame));
        assert_eq!(press("KeyP", "Process"), Some(Command::TogglePause));
    }

    #[test]
    fn steering_wins_over_a_letter() {
        assert_eq!(press("KeyS", "r"), Some(Command::Turn(Direction::Down)));
        assert_eq!(press("KeyI", "c"), Some(Command::Turn(Direction::Up)));
    }

    #[test]
    fn other_keys_mean_nothing() {
        assert_eq!(press("ShiftLeft", "Shift"), None);
        assert_eq!(press("Tab", "Tab"), None);
    }

    #[test]
    fn two_keys_steer_from_the_snakes_own_view() {
        assert_eq!(command("KeyA", "a", true, true), Some(Command::TurnLeft));
        assert_eq!(command("ArrowRight", "ArrowRight", true, true), Some(Command::TurnRight));
        assert_eq!(command("ArrowDown", "ArrowDown", true, true), None);
    }
}
