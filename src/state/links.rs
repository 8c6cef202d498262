//! The addresses that a game's links lead to.

use leptos::prelude::*;

use super::SnakeContext;
use crate::link::with_query;

impl SnakeContext {
    /// An address under the game's `link_base` with this `query`, for the player to follow. It passes
    /// on the theme, language, colours, gliding and step mode that the props gave them.
    pub fn own_link(self, query: &str) -> Option<String> {
        Some(with_query(&with_query(&self.link_base.try_get()??, query), &self.choices.given_by_host().to_query()))
    }
}
