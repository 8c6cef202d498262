//! Rules that are valid by construction. Every limit is checked here.

use std::ops::RangeInclusive;

use super::{Board, Cell, Edges, Maze, Mode, Pace, Speed, Tile, portals};
use crate::names::display_and_parse_by_name;

/// A numeric rule with a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// Columns.
    Width,
    /// Rows.
    Height,
    /// Milliseconds a move.
    Interval,
    /// Foods on the board at once.
    Foods,
}

impl Field {
    /// Every field.
    pub const ALL: [Self; 4] = [Self::Width, Self::Height, Self::Interval, Self::Foods];

    /// The name used in links and errors.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Width => "width",
            Self::Height => "height",
            Self::Interval => "interval",
            Self::Foods => "foods",
        }
    }

    /// The values that the field accepts.
    pub const fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Width | Self::Height => 4..=128,
            Self::Interval => 20..=2000,
            Self::Foods => 1..=10,
        }
    }

    pub(crate) fn check(self, value: u32) -> Result<u32, RulesError> {
        if self.range().contains(&value) { Ok(value) } else { Err(RulesError::OutOfRange { field: self, value }) }
    }
}

display_and_parse_by_name!(Field);

/// Why a set of rules cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A number is outside [`Field::range`].
    #[error("{} must be from {} to {}, not {value}", field.name(), field.range().start(), field.range().end())]
    OutOfRange {
        /// The rule at fault.
        field: Field,
        /// What it was given.
        value: u32,
    },
    /// The board is smaller than [`Maze::smallest_side`].
    #[error("maze {} needs a width and height of at least {}", .0.name(), .0.smallest_side())]
    MazeTooLarge(Maze),
    /// The board has no two clearings for the portals.
    #[error("portals need two clear 3×3 patches; use a larger board or a more open maze")]
    NoRoomForPortals,
    /// The starting snake is off the board or on a wall. Only a forged replay can say this.
    #[error("the starting snake does not fit the board")]
    StartBlocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Start {
    /// Heading right, with the body trailing to the left.
    At { head: Cell, length: u8 },
    /// A lone head that faces the farther side wall. `None` is a random cell off the rim.
    Roaming { head: Option<Cell> },
}

/// How food is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// A point a food.
    PerFood,
    /// Nothing until the first food, then ten times the snake's length.
    TenTimesLength,
}

/// Every rule spelled out, but not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spec {
    /// Only a label: it picks the name and palette, never the play.
    pub mode: Mode,
    pub width: u8,
    pub height: u8,
    pub start: Start,
    pub pace: Pace,
    pub scoring: Scoring,
    pub levels: bool,
    /// The length that wins before the board is full.
    pub goal: Option<u16>,
    pub tail_is_safe: bool,
    pub reverses_alone: bool,
    pub grace: bool,
    pub edges: Edges,
    pub maze: Maze,
    pub foods: u8,
    pub bonus: bool,
    pub portals: bool,
    pub peaceful: bool,
}

impl Spec {
    pub(crate) fn validate(self) -> Result<Rules, RulesError> {
        Field::Width.check(self.width.into())?;
        Field::Height.check(self.height.into())?;
        Field::Foods.check(self.foods.into())?;
        for interval in self.pace.extremes() {
            Field::Interval.check(interval.into())?;
        }
        if self.width.min(self.height) < self.maze.smallest_side() {
            return Err(RulesError::MazeTooLarge(self.maze));
        }
        let mut rules = Rules { spec: self, portals: None };
        let (head, length) = match self.start {
            Start::At { head, length } => (head, length),
            Start::Roaming { head } => (head.unwrap_or(self.maze.start(self.width, self.height)), 1),
        };
        if length == 0 || rules.room_behind(head) < length {
            return Err(RulesError::StartBlocked);
        }
        if self.portals {
            let pair = portals::place(rules.board(), self.maze, head.row);
            rules.portals = Some(pair.ok_or(RulesError::NoRoomForPortals)?);
        }
        Ok(rules)
    }
}

/// Everything that decides how a game plays. Get one from [`Mode::rules`] or [`Mode::builder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) spec: Spec,
    pub(super) portals: Option<[Cell; 2]>,
}

impl Rules {
    /// The mode that these rules began as.
    pub fn mode(&self) -> Mode {
        self.spec.mode
    }

    /// The size, edges and portals.
    pub fn board(&self) -> Board {
        let Spec { width, height, edges, .. } = self.spec;
        Board { width, height, edges, portals: self.portals }
    }

    /// The layout of walls.
    pub fn maze(&self) -> Maze {
        self.spec.maze
    }

    /// How many foods lie on the board at once, room permitting.
    pub fn foods(&self) -> u32 {
        self.spec.foods.into()
    }

    /// Whether every fifth food brings a bonus.
    pub fn has_bonus(&self) -> bool {
        self.spec.bonus
    }

    /// Whether every 10 segments bring a level.
    pub fn has_levels(&self) -> bool {
        self.spec.levels
    }

    /// Whether a blocked snake waits instead of dying.
    pub fn is_peaceful(&self) -> bool {
        self.spec.peaceful
    }

    /// Whether the head may enter the cell that the tail is leaving.
    pub fn tail_is_safe(&self) -> bool {
        self.spec.tail_is_safe
    }

    /// Whether the snake holds for a tick before a fatal move.
    pub fn has_grace(&self) -> bool {
        self.spec.grace
    }

    /// Whether a snake of length 1 may always turn back.
    pub fn reverses_alone(&self) -> bool {
        self.spec.reverses_alone
    }

    /// How food is scored.
    pub fn scoring(&self) -> Scoring {
        self.spec.scoring
    }

    /// The length that wins before the board is full.
    pub fn goal(&self) -> Option<u32> {
        self.spec.goal.map(u32::from)
    }

    /// Where the head starts, unless that is left to the seed.
    pub fn starting_head(&self) -> Option<Cell> {
        match self.spec.start {
            Start::At { head, .. } => Some(head),
            Start::Roaming { head } => head,
        }
    }

    /// The snake's length at the start.
    pub fn starting_length(&self) -> u32 {
        match self.spec.start {
            Start::At { length, .. } => length.into(),
            Start::Roaming { .. } => 1,
        }
    }

    /// The interval in milliseconds at `level`, once `eaten` foods have been eaten.
    pub fn interval_at(&self, level: u32, eaten: u32) -> u32 {
        self.spec.pace.interval(level, eaten)
    }

    /// The starting interval in milliseconds.
    pub fn interval(&self) -> u32 {
        self.interval_at(1, 0)
    }

    /// The chosen speed, where the rules offer a choice.
    pub fn speed(&self) -> Option<Speed> {
        match self.spec.pace {
            Pace::Choice { speed, .. } => Some(speed),
            Pace::Ramp { .. } => None,
        }
    }

    /// The same rules at another speed. Rules that offer no choice stay as they are.
    pub fn with_speed(mut self, chosen: Speed) -> Self {
        if let Pace::Choice { speed, .. } = &mut self.spec.pace {
            *speed = chosen;
        }
        self
    }

    /// These rules in a form that is equal for every speed choice.
    pub fn at_any_speed(self) -> Self {
        self.with_speed(Speed::Slow)
    }

    /// What `cell` holds before any snake or food. Off the board counts as wall.
    pub fn terrain(&self, cell: Cell) -> Tile {
        let Spec { width, height, maze, .. } = self.spec;
        if !self.board().contains(cell) || maze.is_wall(width, height, cell) {
            Tile::Wall
        } else if self.portals.is_some_and(|pair| pair.contains(&cell)) {
            Tile::Portal
        } else {
            Tile::Empty
        }
    }

    /// The open cells from `head` leftwards, itself included.
    pub(super) fn room_behind(&self, head: Cell) -> u8 {
        let is_open = |&column: &u8| self.terrain(Cell::new(column, head.row)) == Tile::Empty;
        (0..=head.column).rev().take_while(is_open).count() as u8
    }
}

impl Default for Rules {
    fn default() -> Self {
        Mode::default().rules()
    }
}

impl From<Mode> for Rules {
    fn from(mode: Mode) -> Self {
        mode.rules()
    }
}
