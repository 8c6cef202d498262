//! Icons, as stroked paths on a 24×24 grid.

pub(crate) const PLAY: &str = "M8 5v14l11-7z";
pub(crate) const PAUSE: &str = "M9 5v14M15 5v14";
pub(crate) const RESTART: &str = "M5 13a7 7 0 1 0 3-6.7L5 9M5 4v5h5";
pub(crate) const SOUND: &str = "M4 10v4h3l5 4V6l-5 4zM16 9.5q2 2.5 0 5M19 7q4 5 0 10";
pub(crate) const MUTED: &str = "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5";
pub(crate) const CLOSE: &str = "M7 7l10 10M17 7L7 17";
/// In the order of `Direction::ALL`.
pub(crate) const ARROWS: [&str; 4] = ["M6 15l6-6 6 6", "M9 6l6 6-6 6", "M6 9l6 6 6-6", "M15 6l-6 6 6 6"];
pub(crate) const TURN_LEFT: &str = "M18 20v-6q0-5-5-5H5M9 5L5 9l4 4";
pub(crate) const TURN_RIGHT: &str = "M6 20v-6q0-5 5-5h8M15 5l4 4-4 4";
pub(crate) const SETTINGS: &str = "M4 8h8M17 8h3M4 16h3M12 16h8M15 5v6M9 13v6";
pub(crate) const HELP: &str = "M8.5 9a3.5 3.5 0 1 1 5.5 3q-2 1-2 3M12 19v.1";
pub(crate) const TROPHY: &str = "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4q0 5 4 5M16 6h4q0 5-4 5M12 14v6M8 20h8";
pub(crate) const ROBOT: &str =
    "M7 8h10q2 0 2 2v7q0 2-2 2H7q-2 0-2-2v-7q0-2 2-2M12 8V4M9.5 13v1M14.5 13v1M2 12v3M22 12v3";
pub(crate) const STEP_BACK: &str = "M17 6l-7 6 7 6M7 6v12";
pub(crate) const STEP_FORWARD: &str = "M7 6l7 6-7 6M17 6v12";
pub(crate) const FAST_FORWARD: &str = "M5 6l6 6-6 6M13 6l6 6-6 6";
