//! What a player can see of a game.

use std::collections::VecDeque;
use std::fmt;

use super::{Board, Cell, Direction, Rules, Scoring};

const SEGMENTS_PER_LEVEL: u32 = 10;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Empty,
    /// Part of the maze.
    Wall,
    /// One of the two portals. The snake passes through and never rests on it.
    Portal,
    /// A food.
    Food,
    /// The bonus.
    Bonus,
    /// A segment. Coordinates cannot tell its directions across an edge or a portal.
    Snake {
        /// The way the snake was moving when it came in.
        entered: Direction,
        /// The way it went out. The head has not.
        left: Option<Direction>,
    },
}

/// Something that the snake cannot move into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A solid edge of the board.
    Edge,
    /// A wall of the maze.
    Wall,
    /// The snake itself.
    Body,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The snake hit something.
    Crashed(Obstacle),
    /// A peaceful snake had no move left.
    Trapped,
    /// The snake reached the winning length, and may keep going.
    ReachedGoal,
    /// The snake covers every open cell.
    FilledBoard,
}

impl Ending {
    /// Whether the player won.
    pub fn is_win(self) -> bool {
        matches!(self, Self::ReachedGoal | Self::FilledBoard)
    }
}

/// A prize that loses worth with every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bonus {
    /// Where it lies.
    pub cell: Cell,
    /// The moves in which it can still be taken.
    pub moves_left: u32,
}

/// The visible state of a game. It holds no random state, so a [`Pilot`](super::Pilot) cannot
/// learn where the next food falls.
///
/// It prints as text, a line a row: `@` head, `o` body, `*` food, `$` bonus, `#` wall, `%` portal
/// and `.` empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub(super) rules: Rules,
    pub(super) board: Board,
    pub(super) tiles: Vec<Tile>,
    /// Head first, and never empty.
    pub(super) snake: VecDeque<Cell>,
    pub(super) foods: Vec<Cell>,
    pub(super) bonus: Option<Bonus>,
    pub(super) heading: Direction,
    pub(super) aim: Direction,
    /// The cell that the tail left in the last move. A snake that grew left none.
    pub(crate) vacated: Option<Cell>,
    pub(super) eaten: u32,
    pub(super) bonus_points: u32,
    pub(super) moves: u32,
    pub(super) ending: Option<Ending>,
}

impl Scene {
    /// The rules in force, at the current speed.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board's shape.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What `cell` holds. Off the board counts as wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.board.contains(cell) { self.tiles[self.board.index(cell)] } else { Tile::Wall }
    }

    /// The snake's cells, head first.
    pub fn snake(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + '_ {
        self.snake.iter().copied()
    }

    /// The first segment.
    pub fn head(&self) -> Cell {
        self.snake[0]
    }

    /// The last segment.
    pub fn tail(&self) -> Cell {
        self.snake[self.snake.len() - 1]
    }

    /// The number of segments.
    pub fn length(&self) -> u32 {
        self.snake.len() as u32
    }

    /// The foods on the board, oldest first.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The bonus, while one is out.
    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// The direction of the last move really made.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The direction that the next step takes unless the snake is turned.
    pub fn aim(&self) -> Direction {
        self.aim
    }

    /// Moves made so far. A tick spent holding is not one.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The score, bonuses included.
    pub fn score(&self) -> u32 {
        let for_food = match self.rules.spec.scoring {
            Scoring::TenTimesLength if self.eaten > 0 => 10 * self.length(),
            _ => self.eaten,
        };
        for_food + self.bonus_points
    }

    /// The level. It stays 1 under rules that have no levels.
    pub fn level(&self) -> u32 {
        if self.rules.has_levels() { 1 + self.length() / SEGMENTS_PER_LEVEL } else { 1 }
    }

    /// Milliseconds between moves.
    pub fn interval(&self) -> u32 {
        self.rules.interval_at(self.level(), self.eaten)
    }

    /// Whether the snake may turn to `direction`. Only a lone head can ever reverse.
    pub fn can_turn(&self, direction: Direction) -> bool {
        direction != self.heading.opposite() || self.reverses() || (self.length() == 1 && self.moves == 0)
    }

    /// Whether a move in `direction` is allowed and hits nothing.
    pub fn is_safe(&self, direction: Direction) -> bool {
        self.can_turn(direction) && self.landing(direction).is_ok()
    }

    /// Where a move in `direction` would put the head.
    ///
    /// # Errors
    ///
    /// What the move would hit.
    pub fn landing(&self, direction: Direction) -> Result<Cell, Obstacle> {
        let cell = self.board.neighbour(self.head(), direction).ok_or(Obstacle::Edge)?;
        match self.tile(cell) {
            Tile::Wall | Tile::Portal => Err(Obstacle::Wall),
            Tile::Snake { .. } if !(self.rules.tail_is_safe() && cell == self.tail()) => Err(Obstacle::Body),
            _ => Ok(cell),
        }
    }

    /// The snake's cells, head first, copied in bulk.
    pub(crate) fn snake_to_vec(&self) -> Vec<Cell> {
        let (front, back) = self.snake.as_slices();
        [front, back].concat()
    }

    pub(crate) fn reverses(&self) -> bool {
        self.length() == 1 && self.rules.spec.reverses_alone
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.board.cells() {
            if cell.column == 0 && cell.row > 0 {
                out.write_str("\n")?;
            }
            out.write_str(match self.tile(cell) {
                Tile::Empty => ".",
                Tile::Wall => "#",
                Tile::Portal => "%",
                Tile::Food => "*",
                Tile::Bonus => "$",
                Tile::Snake { left: None, .. } => "@",
                Tile::Snake { .. } => "o",
            })?;
        }
        Ok(())
    }
}
