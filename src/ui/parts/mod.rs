//! Optional parts, placed among a game's children. Each is linked only by hosts that name it.

mod attract;
mod autopilot;
mod copy_link;
mod dialog;
mod fields;
mod help;
mod mode_picker;
mod preference_fields;
mod replay;
mod rule_fields;
mod rules_editor;
mod scores;
mod settings;
mod share;

pub use attract::SnakeAttract;
pub use autopilot::{SnakeAutopilot, SnakeAutopilotProps};
pub use help::SnakeHelp;
pub use mode_picker::SnakeModePicker;
pub use replay::SnakeReplay;
pub use scores::{SnakeScores, SnakeScoresProps};
pub use settings::SnakeSettings;
pub use share::SnakeShare;

use leptos::prelude::*;

use super::SnakeContext;
use super::markup::{Markup, group};
use super::styles::{self, styles};

/// Builds a part inside its game, with the parts' style sheet.
fn part(build: impl FnOnce(SnakeContext) -> Markup) -> AnyView {
    group().view(styles(styles::PARTS, &String::new)).children(find_game().map(build)).into_view()
}

fn find_game() -> Option<SnakeContext> {
    let found = SnakeContext::find();
    if found.is_none() {
        leptos::logging::error!("A Snake part must be a child of <SnakeGame>.");
    }
    found
}
