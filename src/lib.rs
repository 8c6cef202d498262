//! Snake for Leptos.

mod autopilot;
mod engine;

pub use autopilot::Autopilot;
pub use engine::{
    Assist, Assists, Board, Bonus, Cell, Direction, Edges, Ending, Entry, Field, Game, LevelUp, Maze, Mode, Obstacle,
    Pilot, Position, PositionError, Record, Rules, RulesBuilder, RulesError, Scene, Setup, Speed, Step, Summary, Tile,
};
