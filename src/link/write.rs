//! Rules and preferences as a link's query.

use super::custom_rules;
use crate::engine::{Dealing, Edges, Maze, Mode, Setup, Speed};
use crate::preferences::{Colours, Preferences};

impl Setup {
    /// The query, without its `?`, of a link that gives these rules and this seed.
    ///
    /// The seed of a version 1 replay is left out, since a link would deal other food from it.
    ///
    /// ```
    /// use leptos_snake::{Mode, Setup};
    ///
    /// let rules = Mode::Arcade.builder().width(24).bonus(true).build()?;
    /// assert_eq!(Setup::new(rules).seed(7).to_query(), "mode=arcade&width=24&bonus=on&seed=7");
    /// # Ok::<(), leptos_snake::RulesError>(())
    /// ```
    pub fn to_query(&self) -> String {
        let seed = ("seed", self.seed.filter(|_| self.dealing == Dealing::default()).map(|seed| seed.to_string()));
        if self.rules.is_custom() {
            return join(&[("rules", custom_rules::write(&self.rules)), seed]);
        }
        let changes = self.rules.to_builder();
        let speed_name = if changes.mode == Mode::Pocket { Speed::difficulty } else { Speed::name };
        let number = |value: Option<u32>| value.map(|value| value.to_string());
        let word = |differs: bool, word: &str| differs.then(|| word.to_owned());
        join(&[
            ("mode", Some(changes.mode.to_string())),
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
            seed,
        ])
    }
}

impl Preferences {
    /// The query for those of them that a link can carry.
    pub(crate) fn to_query(self) -> String {
        let switch = |on: Option<bool>| on.map(|on| if on { "on" } else { "off" }.to_owned());
        join(&[
            ("theme", self.theme.map(|theme| theme.to_string())),
            ("lang", self.language.map(|language| language.to_string())),
            ("smooth", switch(self.smooth)),
            ("step", switch(self.step_mode)),
            ("colours", Some(Colours(self.colours).to_string()).filter(|list| !list.is_empty())),
        ])
    }
}

fn join(parameters: &[(&str, Option<String>)]) -> String {
    let given = parameters.iter().filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?)));
    given.collect::<Vec<_>>().join("&")
}

/// `address` with `query` after any query of its own. It must have no fragment.
pub(crate) fn with_query(address: &str, query: &str) -> String {
    let address = address.trim_end_matches(['?', '&']);
    match query {
        "" => address.to_owned(),
        _ if address.contains('?') => format!("{address}&{query}"),
        _ => format!("{address}?{query}"),
    }
}
