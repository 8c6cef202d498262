//! Works out each cell's look from the values of the game's signals.

use std::collections::HashMap;
use std::ops::Range;

use super::look::{Glide, Look};
use crate::engine::{Cell, Direction, Ending, Rules, Tile};
use crate::state::Pose;

/// Everything that the grid shows at one moment.
#[derive(Clone, Debug)]
pub(super) struct Picture {
    /// Head first, and never empty.
    pub snake: Vec<Cell>,
    pub food: Vec<Cell>,
    pub bonus: Option<Cell>,
    pub pose: Pose,
    pub rules: Rules,
    pub ending: Option<Ending>,
    pub glides: bool,
}

impl Picture {
    /// The look of every cell, in row order.
    pub(super) fn looks(&self) -> Vec<Look> {
        let board = self.rules.board();
        let mut looks: Vec<Look> = board.cells().map(|cell| Look::plain(self.rules.terrain(cell))).collect();
        for (cell, tile) in self.contents(0..0) {
            looks[board.index(cell)] = self.look(cell, tile);
        }
        if let Some(cell) = self.hit() {
            looks[board.index(cell)].is_hit = true;
        }
        looks
    }

    /// The looks of the cells that may differ from `before`. In play they are only the snake's ends
    /// and the food, however long the snake and however large the board.
    pub(super) fn changes_since(&self, before: &Self) -> Vec<(Cell, Look)> {
        if self.rules != before.rules || self.ending.or(before.ending).is_some() {
            return self.rules.board().cells().zip(self.looks()).collect();
        }
        let (old_middle, new_middle) = self.middle_shared_with(before).unwrap_or_default();
        let cleared = before.contents(old_middle).map(|(cell, _)| (cell, Tile::Empty));
        // Where a cell is named twice, the later tile wins.
        let tiles: HashMap<Cell, Tile> = cleared.chain(self.contents(new_middle)).collect();
        tiles.into_iter().map(|(cell, tile)| (cell, self.look(cell, tile))).collect()
    }

    /// The segments that lie where they did and are no end or neck, counted in `before` and in `self`.
    fn middle_shared_with(&self, before: &Self) -> Option<(Range<usize>, Range<usize>)> {
        let moves = self.snake.iter().position(|&cell| cell == before.snake[0])?;
        let overlap = &self.snake[moves..];
        let is_shared = overlap.len() > 3 && before.snake.starts_with(overlap);
        is_shared.then(|| (2..overlap.len() - 1, moves + 2..self.snake.len() - 1))
    }

    /// What lies on the board besides its walls and portals, without the segments in `skipped`.
    fn contents(&self, skipped: Range<usize>) -> impl Iterator<Item = (Cell, Tile)> {
        let segments = (0..skipped.start).chain(skipped.end..self.snake.len());
        // The tail may still be gliding out of the cell that it left.
        (self.pose.vacated.into_iter().map(|cell| (cell, Tile::Empty)))
            .chain(self.food.iter().map(|&cell| (cell, Tile::Food)))
            .chain(self.bonus.map(|cell| (cell, Tile::Bonus)))
            .chain(segments.map(|index| {
                let (entered, left) = self.directions_at(index);
                (self.snake[index], Tile::Snake { entered, left })
            }))
    }

    /// The way that the snake came into a segment's cell, and the way that it went on.
    fn directions_at(&self, index: usize) -> (Direction, Option<Direction>) {
        let (board, cell) = (self.rules.board(), self.snake[index]);
        let Some(ahead) = index.checked_sub(1) else { return (self.pose.heading, None) };
        let left = board.direction(cell, self.snake[ahead]);
        let entered = self.behind(index).and_then(|behind| board.direction(behind, cell));
        (entered.or(left).unwrap_or(self.pose.heading), left)
    }

    /// The cell that a segment came from, if that is still known.
    fn behind(&self, index: usize) -> Option<Cell> {
        self.snake.get(index + 1).copied().or(self.pose.vacated)
    }

    /// The cell that the snake crashed into.
    fn hit(&self) -> Option<Cell> {
        let has_crashed = matches!(self.ending, Some(Ending::Crashed(_)));
        self.rules.board().neighbour(self.snake[0], self.pose.gaze).filter(|_| has_crashed)
    }

    fn look(&self, cell: Cell, tile: Tile) -> Look {
        let last = self.snake.len() - 1;
        let (is_head, is_last, is_neck) =
            (cell == self.snake[0], cell == self.snake[last], Some(cell) == self.behind(0));
        let front = self.glide(0, cell).map(|glide| Glide { is_inner: is_neck, ..glide });
        let rear = self.glide(last, cell).filter(|_| last > 0).map(|glide| Glide { is_inner: is_last, ..glide });
        let is_an_end = is_head || front.is_some() || rear.is_some();
        let is_lost = self.ending.is_some_and(|ending| !ending.is_win());
        Look {
            is_tail: is_last && !is_head,
            short_length: (is_an_end && last < 2).then_some(last as u8 + 1),
            gaze: (is_head || front.is_some()).then(|| quarter_turns(self.pose.heading, self.pose.gaze)),
            is_neck: is_neck && !is_last && self.is_moving(),
            struck: (is_head && is_lost).then_some(self.pose.gaze),
            front,
            rear,
            ..Look::plain(tile)
        }
    }

    fn is_moving(&self) -> bool {
        self.glides && self.pose.has_moved && self.ending.is_none()
    }

    /// The glide of the head or the tail, by its `index`, if `cell` draws any of it.
    fn glide(&self, index: usize, cell: Cell) -> Option<Glide> {
        let (from, to) = (self.behind(index).filter(|_| self.is_moving())?, self.snake[index]);
        // A snake that is very short or has just grown has no room to draw a whole end in one cell.
        let is_whole = self.snake.len() > 2 && self.pose.vacated.is_some() && from.distance(to) == 1;
        if cell != to && (cell != from || is_whole) {
            return None;
        }
        // The head bends in the neck's cell, and the tail in its own.
        let bend = match self.directions_at(index.max(1).min(self.snake.len() - 1)) {
            (entered, Some(left)) => quarter_turns(entered, left),
            _ => 0,
        };
        Some(Glide { direction: self.directions_at(index).0, bend, is_inner: false, is_whole })
    }
}

/// Clockwise, from 0 to 3.
fn quarter_turns(from: Direction, to: Direction) -> u8 {
    (4 + to as u8 - from as u8) % 4
}
