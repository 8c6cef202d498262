//! The rules of the game, with no clock, browser or framework.

mod board;
mod builder;
mod chance;
mod daily;
mod free_cells;
mod game;
mod geometry;
mod maze;
mod mode;
mod pace;
mod pilot;
mod portals;
mod position;
mod record;
mod rules;
mod scene;
mod setup;
mod summary;

pub use board::{Board, Edges};
pub use builder::RulesBuilder;
pub(crate) use chance::{Chance, Stream};
pub use game::{Assist, Entry, Game, LevelUp, Step};
pub use geometry::{Cell, Direction};
pub use maze::Maze;
pub use mode::Mode;
pub(crate) use pace::Pace;
pub use pace::Speed;
pub use pilot::Pilot;
pub use position::{Position, PositionError};
pub(crate) use record::Playback;
pub use record::Record;
pub use rules::{Field, Rules, RulesError};
pub(crate) use rules::{Scoring, Spec, Start};
pub use scene::{Bonus, Ending, Obstacle, Scene, Tile};
pub use setup::Setup;
pub use summary::{Assists, Summary};
