//! The components.

mod ambience;
mod announcer;
mod appearance;
mod button;
mod card;
mod context;
mod controls;
mod focus;
mod grid;
mod hud;
mod icons;
mod keyboard;
mod live;
mod look;
mod markup;
mod notices;
mod options;
mod overlay;
mod pad;
mod parts;
mod result;
mod snake_board;
mod snake_game;
mod sound;
mod stage;
mod storage;
mod storage_key;
mod styles;
mod surface;
mod texts;
mod touch;

pub use context::SnakeContext;
pub use parts::*;
pub use snake_board::{SnakeBoard, SnakeBoardProps};
pub use snake_game::{SnakeGame, SnakeGameProps};
pub use storage_key::StorageKey;
