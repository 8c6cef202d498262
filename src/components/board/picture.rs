//! Works out each cell's look from the values of the game's signals.

use std::ops::Range;

use leptos::prelude::Get;

use super::look::Look;
use crate::engine::{Cell, Direction, Ending, Rules, Tile};
use crate::state::{Pose, SnakeController};

/// Everything that the board shows at one moment.
#[derive(Clone, Debug)]
pub(super) struct Picture {
    /// Head first, and never empty.
    pub snake: Vec<Cell>,
    pub food: Vec<Cell>,
    pub bonus: Option<Cell>,
    pub pose: Pose,
    pub rules: Rules,
    pub ending: Option<Ending>,
}

impl Picture {
    /// Reads the game's signals, so an effect that calls it runs again when any of them changes.
    pub(super) fn of(game: SnakeController) -> Self {
        Self {
            snake: game.snake().get(),
            food: game.food().get(),
            bonus: game.bonus().get().map(|bonus| bonus.cell),
            pose: game.pose(),
            rules: game.rules().get(),
            ending: game.ending().get(),
        }
    }

    /// The look of every cell, in row order.
    pub(super) fn looks(&self) -> Vec<Look> {
        let board = self.rules.board();
        let mut looks: Vec<Look> = board.cells().map(|cell| self.ground(cell)).collect();
        for (cell, look) in self.prizes().chain(self.segments(0..0)).chain(self.portals()) {
            looks[board.index(cell)] = look;
        }
        if let Some(cell) = self.hit() {
            looks[board.index(cell)].is_hit = true;
        }
        looks
    }

    /// The looks of the cells that may differ from `before`; where a cell comes twice, the later
    /// counts. A plain move names only the snake's ends, however long it is and however large the board.
    pub(super) fn changes_since(&self, before: &Self) -> Vec<(Cell, Look)> {
        if self.rules != before.rules || self.ending.or(before.ending).is_some() {
            return self.rules.board().cells().zip(self.looks()).collect();
        }
        let (old_middle, new_middle) = self.middle_shared_with(before).unwrap_or_default();
        let cleared = |(cell, _)| (cell, Look::plain(Tile::Empty));
        let mut changes: Vec<_> = before.segments(old_middle).map(cleared).collect();
        if (&self.food, self.bonus) != (&before.food, before.bonus) {
            changes.extend(before.prizes().map(cleared).chain(self.prizes()));
        }
        changes.extend(self.segments(new_middle).chain(self.portals()));
        changes
    }

    /// The way from a segment to the one before it. The head has none.
    pub(super) fn way_on(&self, index: usize) -> Option<Direction> {
        self.rules.board().direction(*self.snake.get(index)?, self.snake[index.checked_sub(1)?])
    }

    /// The segments that lie where they did and are neither end, counted in `before` and in `self`.
    fn middle_shared_with(&self, before: &Self) -> Option<(Range<usize>, Range<usize>)> {
        let moves = self.pose.moves.checked_sub(before.pose.moves)? as usize;
        let overlap = self.snake.get(moves..)?;
        let is_shared = overlap.len() > 2 && before.snake.starts_with(overlap);
        is_shared.then(|| (1..overlap.len() - 1, moves + 1..self.snake.len() - 1))
    }

    /// What a cell shows with no snake or food on it.
    fn ground(&self, cell: Cell) -> Look {
        let look = Look::plain(self.rules.terrain(cell));
        if look.tile != Tile::Wall {
            return look;
        }
        let is_open = |side| self.beside(cell, side).is_some_and(|next| self.rules.terrain(next) != Tile::Wall);
        Look { sides: Direction::ALL.map(is_open), ..look }
    }

    /// The next cell on the screen, which is never across an edge.
    pub(super) fn beside(&self, cell: Cell, side: Direction) -> Option<Cell> {
        self.rules.board().adjacent(cell, side).filter(|next| next.distance(cell) == 1)
    }

    fn prizes(&self) -> impl Iterator<Item = (Cell, Look)> {
        let food = self.food.iter().map(|&cell| (cell, Look::plain(Tile::Food)));
        food.chain(self.bonus.map(|cell| (cell, Look::plain(Tile::Bonus))))
    }

    fn segments(&self, skipped: Range<usize>) -> impl Iterator<Item = (Cell, Look)> {
        (0..skipped.start).chain(skipped.end..self.snake.len()).map(|index| (self.snake[index], self.segment(index)))
    }

    fn segment(&self, index: usize) -> Look {
        let left = self.way_on(index);
        let entered = self.way_on(index + 1).or(left).unwrap_or(self.pose.heading);
        let is_tail = index > 0 && index + 1 == self.snake.len();
        let is_bold = index > 0 && !is_tail && index as u32 % 3 == self.pose.moves % 3;
        Look { is_tail, is_bold, ..Look::plain(Tile::Snake { entered, left }) }
    }

    /// Both portals, with the sides that the snake is passing through.
    fn portals(&self) -> impl Iterator<Item = (Cell, Look)> {
        self.rules.board().portals().into_iter().flatten().map(|portal| {
            let mut look = Look::plain(Tile::Portal);
            for index in (1..self.snake.len()).filter(|&index| self.snake[index].distance(self.snake[index - 1]) > 1) {
                let Some(way) = self.way_on(index) else { continue };
                look.sides[way.opposite() as usize] |= self.beside(portal, way.opposite()) == Some(self.snake[index]);
                look.sides[way as usize] |= self.beside(portal, way) == Some(self.snake[index - 1]);
            }
            (portal, look)
        })
    }

    /// The cell that the snake crashed into.
    fn hit(&self) -> Option<Cell> {
        let has_crashed = matches!(self.ending, Some(Ending::Crashed(_)));
        self.rules.board().neighbour(self.snake[0], self.pose.gaze).filter(|_| has_crashed)
    }
}
