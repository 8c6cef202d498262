//! Rules as a link's query.

use crate::engine::{Edges, Maze, Mode, Setup, Speed};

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
        let speed_name = if changes.mode == Mode::Pocket { Speed::difficulty } else { Speed::name };
        let number = |value: Option<u32>| value.map(|value| value.to_string());
        let word = |differs: bool, word: &str| differs.then(|| word.to_owned());
        let parameters = [
            ("width", number(changes.width)),
            ("height", number(changes.height)),
            ("interval", number(changes.interval)),
            ("speed", changes.speed.map(|speed| speed_name(speed).to_owned())),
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

/// `address` with `query` after any query of its own. It must have no fragment.
pub(crate) fn with_query(address: &str, query: &str) -> String {
    let address = address.trim_end_matches(['?', '&']);
    let joint = if address.contains('?') { '&' } else { '?' };
    format!("{address}{joint}{query}")
}
