//! Rules in words.

use super::{Strings, fill};
use crate::engine::{Edges, Maze, Mode, Rules};

impl Strings {
    /// The name of the mode, then whatever differs from it.
    pub fn describe(&self, rules: Rules) -> String {
        let (changes, board) = (rules.to_builder(), rules.board());
        if rules.is_custom() {
            return format!("{} · {}×{}", self.custom_rules, board.width(), board.height());
        }
        let named = |shown: bool, name: &str| shown.then(|| name.to_owned());
        let parts = [
            named(true, self.modes[rules.mode() as usize]),
            rules.speed().map(|speed| self.speed_names(rules.mode())[speed as usize].to_owned()),
            changes.width.or(changes.height).map(|_| format!("{}×{}", board.width(), board.height())),
            changes.interval.map(|interval| fill(self.milliseconds, &[&interval])),
            named(changes.maze != Maze::None, self.mazes[changes.maze as usize]),
            named(changes.edges == Edges::Wrap, self.wrap),
            changes.foods.map(|foods| format!("{} {foods}", self.foods)),
            named(changes.bonus, self.bonus),
            named(changes.portals, self.portals),
            named(changes.peaceful, self.peaceful),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// What `mode` calls its three speeds.
    pub(crate) fn speed_names(&self, mode: Mode) -> [&'static str; 3] {
        if mode == Mode::Pocket { self.difficulties } else { self.speeds }
    }
}
