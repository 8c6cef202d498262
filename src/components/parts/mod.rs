//! Optional parts, placed among a game's children. A host downloads only those that it names.

mod attract;
mod autopilot;
mod copy_link;
mod help;
mod mode_picker;
mod part;
mod replay;
mod scores;
mod settings;
mod share;

pub use attract::SnakeAttract;
pub use autopilot::{SnakeAutopilot, SnakeAutopilotProps};
pub use help::SnakeHelp;
pub use mode_picker::SnakeModePicker;
pub use replay::SnakeReplay;
pub use scores::{SnakeScores, SnakeScoresProps};
pub use settings::{SettingsGroup, SnakeSettings, SnakeSettingsProps};
pub use share::SnakeShare;
