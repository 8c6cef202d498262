//! Where the snake and the food stand at the start.

use super::{Cell, Chance, Direction, Field, Rules, Start, Stream, Tile};

/// A chosen start, for tests and puzzles. Give it to [`Setup::position`](super::Setup::position).
///
/// ```
/// use leptos_snake::{Direction, Position};
///
/// let about_to_eat = Position::new([(3, 2), (2, 2), (1, 2)], Direction::Right).food((4, 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) snake: Vec<Cell>,
    pub(crate) heading: Direction,
    pub(crate) foods: Vec<Cell>,
}

/// Why a [`Position`] does not fit a set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The snake has no cells.
    #[error("the snake has no cells")]
    NoSnake,
    /// A segment or food is off the board, or on a cell that is taken.
    #[error("({}, {}) is off the board or already taken", .0.column, .0.row)]
    NotFree(Cell),
    /// A segment is not next to the one before it.
    #[error("the segment at ({}, {}) is not next to the one before it", .0.column, .0.row)]
    Detached(Cell),
    /// The heading points back into the neck.
    #[error("the heading points back into the snake")]
    FacesItself,
    /// There are more than 10 foods.
    #[error("a board holds at most 10 foods")]
    TooManyFoods,
}

impl Position {
    /// A snake as (column, row) pairs, head first.
    pub fn new(snake: impl IntoIterator<Item = impl Into<Cell>>, heading: Direction) -> Self {
        Self { snake: snake.into_iter().map(Into::into).collect(), heading, foods: Vec::new() }
    }

    /// Adds a food. Any more that the rules call for fall at random.
    #[must_use]
    pub fn food(mut self, cell: impl Into<Cell>) -> Self {
        self.foods.push(cell.into());
        self
    }

    /// The snake's cells, head first.
    pub fn snake(&self) -> &[Cell] {
        &self.snake
    }

    /// The direction of the first move.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The foods that were placed.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The start that the rules themselves give.
    pub(super) fn opening(rules: &Rules, seed: u64) -> Self {
        match rules.spec.start {
            Start::At { head, length } => {
                Self::new((0..length).map(|behind| Cell::new(head.column - behind, head.row)), Direction::Right)
            }
            Start::Roaming { head } => {
                let head = head.unwrap_or_else(|| random_head(rules, seed));
                let to_the_right = rules.spec.width - 1 - head.column;
                Self::new([head], if to_the_right > head.column { Direction::Right } else { Direction::Left })
            }
        }
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<(), PositionError> {
        if self.snake.is_empty() {
            return Err(PositionError::NoSnake);
        }
        if self.foods.len() > *Field::Foods.range().end() as usize {
            return Err(PositionError::TooManyFoods);
        }
        let board = rules.board();
        let mut taken = vec![false; board.area()];
        for &cell in self.snake.iter().chain(&self.foods) {
            if rules.terrain(cell) != Tile::Empty || std::mem::replace(&mut taken[board.index(cell)], true) {
                return Err(PositionError::NotFree(cell));
            }
        }
        if let Some(segment) = (1..self.snake.len()).find(|&segment| self.way_out(rules, segment).is_none()) {
            return Err(PositionError::Detached(self.snake[segment]));
        }
        if self.way_out(rules, 1) == Some(self.heading.opposite()) {
            return Err(PositionError::FacesItself);
        }
        Ok(())
    }

    /// The direction from a segment to the one before it.
    pub(super) fn way_out(&self, rules: &Rules, segment: usize) -> Option<Direction> {
        let (from, to) = (*self.snake.get(segment)?, self.snake[segment.checked_sub(1)?]);
        rules.board().direction(from, to)
    }
}

/// Ends because validation found an open cell off the rim.
fn random_head(rules: &Rules, seed: u64) -> Cell {
    let mut chance = Chance::new(seed, Stream::Start);
    let mut off_the_rim = |side: u8| 1 + chance.below(u32::from(side) - 2) as u8;
    loop {
        let head = Cell::new(off_the_rim(rules.spec.width), off_the_rim(rules.spec.height));
        if rules.terrain(head) == Tile::Empty {
            return head;
        }
    }
}
