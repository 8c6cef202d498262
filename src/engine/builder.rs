//! A mode plus changes, resolved into rules.

use super::{Edges, Field, Maze, Mode, Rules, RulesError, Spec, Speed, Start};

/// Changes to a mode's rules. Options combine freely.
///
/// ```
/// use leptos_snake::{Edges, Maze, Mode};
///
/// let rules = Mode::Arcade.builder().edges(Edges::Wrap).maze(Maze::Fort).foods(3).build()?;
/// assert_eq!(rules.foods(), 3);
///
/// let error = Mode::Classic.builder().width(200).build().unwrap_err();
/// assert_eq!(error.to_string(), "width must be from 4 to 128, not 200");
/// # Ok::<(), leptos_snake::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder {
    pub(crate) mode: Mode,
    pub(crate) width: Option<u32>,
    pub(crate) height: Option<u32>,
    pub(crate) interval: Option<u32>,
    pub(crate) speed: Option<Speed>,
    pub(crate) edges: Edges,
    pub(crate) maze: Maze,
    pub(crate) foods: Option<u32>,
    pub(crate) bonus: bool,
    pub(crate) portals: bool,
    pub(crate) peaceful: bool,
}

impl RulesBuilder {
    pub(super) fn new(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// Columns, from 4 to 128. On a board of another size the head starts in the middle.
    pub fn width(self, width: u32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Rows, from 4 to 128.
    pub fn height(self, height: u32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// The starting interval, from 20 to 2,000 ms. It replaces the speed choice, and lowers the
    /// mode's floor if it is below it.
    pub fn interval(self, milliseconds: u32) -> Self {
        Self { interval: Some(milliseconds), ..self }
    }

    /// The speed, in a mode that offers a choice.
    pub fn speed(self, speed: Speed) -> Self {
        Self { speed: Some(speed), ..self }
    }

    /// Solid or wrapping edges.
    pub fn edges(self, edges: Edges) -> Self {
        Self { edges, ..self }
    }

    /// A layout of walls, which chooses its own start.
    pub fn maze(self, maze: Maze) -> Self {
        Self { maze, ..self }
    }

    /// Foods on the board at once, from 1 to 10.
    pub fn foods(self, foods: u32) -> Self {
        Self { foods: Some(foods), ..self }
    }

    /// Every fifth food brings a bonus that is worth more the sooner it is taken.
    pub fn bonus(self, bonus: bool) -> Self {
        Self { bonus, ..self }
    }

    /// A pair of cells: in at one, out at the other on the same heading.
    pub fn portals(self, portals: bool) -> Self {
        Self { portals, ..self }
    }

    /// A blocked snake waits. The game is over only when no move is left.
    pub fn peaceful(self, peaceful: bool) -> Self {
        Self { peaceful, ..self }
    }

    /// Checks the changes and resolves them.
    ///
    /// # Errors
    ///
    /// If a number is out of range, or the board has no room for the maze or the portals.
    pub fn build(self) -> Result<Rules, RulesError> {
        let base = self.mode.spec();
        let small = |field: Field, value: Option<u32>, default: u8| {
            value.map_or(Ok(default), |value| field.check(value).map(|value| value as u8))
        };
        let mut spec = Spec {
            width: small(Field::Width, self.width, base.width)?,
            height: small(Field::Height, self.height, base.height)?,
            foods: small(Field::Foods, self.foods, base.foods)?,
            edges: self.edges,
            maze: self.maze,
            bonus: self.bonus,
            portals: self.portals,
            peaceful: self.peaceful,
            ..base
        };
        if let Some(interval) = self.interval {
            spec.pace = base.pace.starting_at(Field::Interval.check(interval)? as u16);
        }
        if (spec.width, spec.height, spec.maze) != (base.width, base.height, base.maze) {
            spec.start = moved_start(spec);
        }
        let rules = spec.validate()?;
        Ok(self.speed.map_or(rules, |speed| rules.with_speed(speed)))
    }
}

fn moved_start(spec: Spec) -> Start {
    let head = spec.maze.start(spec.width, spec.height);
    match spec.start {
        Start::Roaming { .. } => Start::Roaming { head: Some(head) },
        Start::At { length, .. } => {
            Start::At { head, length: length.min(Rules { spec, portals: None }.room_behind(head)) }
        }
    }
}

impl Rules {
    /// Whether no options on their mode lead to these rules. Only a replay or a link that someone
    /// wrote for themselves can hold such rules.
    pub fn is_custom(&self) -> bool {
        self.to_builder().build() != Ok(*self)
    }

    /// The changes that lead from the mode to these rules, ready for more.
    pub fn to_builder(&self) -> RulesBuilder {
        let (spec, base) = (self.spec, self.mode().rules());
        let changed = |value: u8, default: u8| (value != default).then_some(value.into());
        RulesBuilder {
            mode: spec.mode,
            width: changed(spec.width, base.spec.width),
            height: changed(spec.height, base.spec.height),
            interval: (self.speed().is_none() && spec.pace != base.spec.pace).then(|| self.interval()),
            speed: self.speed().filter(|&speed| Some(speed) != base.speed()),
            edges: spec.edges,
            maze: spec.maze,
            foods: changed(spec.foods, base.spec.foods),
            bonus: spec.bonus,
            portals: spec.portals,
            peaceful: spec.peaceful,
        }
    }
}
