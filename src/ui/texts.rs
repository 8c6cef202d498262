//! The live values that views show.

use super::SnakeContext;
use super::live::{Live, Text};
use crate::i18n::Strings;
use crate::session::Readout;

pub(super) type Word = fn(&'static Strings) -> &'static str;
pub(super) type Words = fn(&'static Strings) -> &'static [&'static str];

impl SnakeContext {
    /// One string from the table.
    pub(super) fn word(self, pick: Word) -> Text {
        Text::new(move || pick(self.strings()).into())
    }

    /// One string from an array in the table.
    pub(super) fn word_at(self, pick: Words, place: usize) -> Text {
        Text::new(move || pick(self.strings())[place].into())
    }

    /// Words that depend on the game.
    pub(super) fn say(self, compose: fn(&'static Strings, &Readout) -> String) -> Text {
        Text::new(move || compose(self.strings(), &self.game.readout()))
    }

    /// A name for the game's state, the same in every language.
    pub(super) fn name(self, pick: fn(&Readout) -> &'static str) -> Text {
        Text::new(move || pick(&self.game.readout()).into())
    }

    pub(super) fn number(self, pick: fn(&Readout) -> u32) -> Text {
        Text::new(move || pick(&self.game.readout()).to_string())
    }

    /// A fact about the game.
    pub(super) fn is(self, test: fn(&Readout) -> bool) -> Live<bool> {
        Live::new(move || test(&self.game.readout()))
    }
}
