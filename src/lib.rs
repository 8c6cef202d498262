//! Snake as a [Leptos](https://leptos.dev) component: a DOM grid over a deterministic engine.
//!
//! | To | Use |
//! |---|---|
//! | Embed a whole game | `SnakeGame`, with parts such as `SnakeSettings` as its children |
//! | Draw your own chrome | `SnakeBoard` and a `SnakeController` |
//! | Test a page in wasm | the `testing` module |
//! | Choose the rules | [`Mode`] and [`RulesBuilder`] |
//! | Write a bot | [`Pilot`] and [`Game`] |
//! | Check a score on a server | [`verify`] |
//!
//! Turn on the `csr`, `hydrate` or `ssr` feature to match your Leptos build. With default features
//! off, the last three rows build without Leptos.

// The types of nested views go deeper than the default allows.
#![recursion_limit = "256"]
// The pure layers keep a few crate-private items for the components alone.
#![cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]

mod autopilot;
mod engine;
mod format;
mod i18n;
mod input;
mod link;
mod names;
mod notice;
mod preferences;
mod replay;
mod saves;
mod session;

#[cfg(feature = "ui")]
mod browser;
#[cfg(feature = "ui")]
mod clock;
#[cfg(feature = "ui")]
mod components;
#[cfg(feature = "ui")]
mod hooks;
#[cfg(feature = "ui")]
mod state;
#[cfg(feature = "ui")]
pub mod testing;

/// Compiles the examples in the manual.
#[cfg(all(doctest, feature = "ui"))]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/embedding.md"), include_str!("../docs/testing.md"), include_str!("../docs/autopilot.md"), include_str!("../docs/replay-format.md"))]
struct Manual;

pub use autopilot::Autopilot;
pub use engine::{
    Assist, Assists, Board, Bonus, Cell, Direction, Edges, Ending, Entry, Field, Game, LevelUp, Maze, Mode, Obstacle,
    Pilot, Position, PositionError, Record, Rules, RulesBuilder, RulesError, Scene, Scoring, Setup, Speed, Step,
    Summary, Tile,
};
pub use i18n::{Language, Strings, fill};
pub use link::Link;
pub use names::UnknownName;
pub use notice::Notice;
pub use preferences::{BadColours, Colours, Theme};
pub use replay::{ReplayError, verify};
#[cfg(feature = "ui")]
pub use {
    components::*,
    saves::RestoreError,
    session::{Command, Driver, Event, Status},
    state::{SnakeContext, SnakeController, StorageKey},
};
