//! The components.

mod announcer;
mod appearance;
mod button;
mod context;
mod controls;
mod focus;
mod grid;
mod hud;
mod icons;
mod keyboard;
mod look;
mod notices;
mod overlay;
mod pad;
mod parts;
mod result;
mod snake_board;
mod snake_game;
mod sound;
mod storage;
mod storage_key;
mod styles;
mod surface;
mod touch;
mod when;

pub use context::SnakeContext;
pub use parts::*;
pub use snake_board::{SnakeBoard, SnakeBoardProps};
pub use snake_game::{SnakeGame, SnakeGameProps};
pub use storage_key::StorageKey;
