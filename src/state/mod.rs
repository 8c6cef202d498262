//! A game's reactive state: the controller, and the small contexts that one view of it shares.

mod backups;
mod choices;
mod commands;
mod context;
mod controller;
mod focus;
mod links;
mod notices;
mod saved_data;
mod shown_games;
mod signals;
mod storage_key;
mod subscribers;
mod timers;

pub(crate) use choices::Choices;
pub use context::SnakeContext;
pub use controller::SnakeController;
pub(crate) use focus::Focus;
pub(crate) use notices::Notices;
pub(crate) use saved_data::SavedData;
pub(crate) use shown_games::ShownGames;
pub(crate) use signals::{Pose, set_if_changed};
use storage_key::Purpose;
pub use storage_key::StorageKey;
