//! The components. Each folder is named for what it draws.

// The props structs that `#[component]` writes do not implement `Debug`.
#![allow(missing_debug_implementations)]

mod announcer;
mod board;
mod cards;
mod game_root;
mod hud;
mod notice_box;
mod parts;
mod snake_board;
mod snake_game;
mod style_sheet;
mod widgets;

pub use parts::*;
pub use snake_board::{SnakeBoard, SnakeBoardProps};
pub use snake_game::{SnakeGame, SnakeGameProps};
