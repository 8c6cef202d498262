//! How a test page finds the games inside the view that it mounted.

use leptos::prelude::*;

use super::SnakeController;

/// The controllers of the mounted games, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShownGames(ArcRwSignal<Vec<RwSignal<SnakeController>>>);

impl ShownGames {
    /// Lists `game` for as long as the current owner lives.
    pub(crate) fn add(&self, game: SnakeController) {
        let mut games = self.0.write();
        games.retain(|game| !game.is_disposed());
        games.push(RwSignal::new(game));
    }

    pub(crate) fn all(&self) -> Vec<SnakeController> {
        self.0.read_untracked().iter().filter_map(RwSignal::try_get_untracked).collect()
    }
}
