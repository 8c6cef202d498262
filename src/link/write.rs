//! Rules as a link's query.

use super::{DIFFICULTIES, SPEEDS};
use crate::engine::{Edges, Maze, Mode, Setup};

impl Setup {
    /// The query, without its `?`, of a link that gives these rules and this seed.
    ///
    /// ```
    /// use leptos_snake::{Mode, Setup};
    ///
    /// let rules = Mode::Arcade.builder().width(24).bonus(true).build()?;
    /// assert_eq!(Setup::new(rules).seed(7).to_query(), "mode=arcade&width=24&bonus=on&seed=7");
    /// # Ok::<(), leptos_snake::RulesError>(())
    /// ```
    pub fn to_query(&self) -> String {
        let changes = self.rules.to_builder();
        let speeds = if changes.mode == Mode::Pocket { DIFFICULTIES } else { SPEEDS };
        let number = |value: Option<u32>| value.map(|value| value.to_string());
        let word = |differs: bool, word: &str| differs.then(|| word.to_owned());
        let parameters = [
            ("width", number(changes.width)),
            ("height", number(changes.height)),
            ("interval", number(changes.interval)),
            ("speed", changes.speed.map(|speed| speeds[speed as usize].to_owned())),
            ("edges", word(changes.edges != Edges::Solid, changes.edges.name())),
            ("maze", word(changes.maze != Maze::None, changes.maze.name())),
            ("foods", number(changes.foods)),
            ("bonus", word(changes.bonus, "on")),
            ("portals", word(changes.portals, "on")),
            ("peaceful", word(changes.peaceful, "on")),
            ("seed", self.seed.map(|seed| seed.to_string())),
        ];
        let mut query = format!("mode={}", changes.mode.name());
        for (name, value) in &parameters {
            if let Some(value) = value {
                query += &format!("&{name}={value}");
            }
        }
        query
    }
}
