//! Where each end of the snake is, and the way that it took to get there.
//!
//! The base of the head, and that of the tail, follow the body's own line. In one move each goes
//! through a cell from edge to edge: straight across it, or a quarter turn about its inner corner.

use super::picture::Picture;
use crate::engine::{Cell, Direction, Tile};

/// How far ahead a straight glide is planned.
const LONGEST_RUN: usize = 8;

/// The cell that an end rests in, and the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub cell: Cell,
    pub facing: Direction,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Path {
    #[default]
    Straight,
    Clockwise,
    Anticlockwise,
    OutOfAPortal,
}

/// One end's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stride {
    pub place: Place,
    /// `None` if it stood still, as the tail does while the snake grows.
    pub path: Option<Path>,
    /// The further moves that it can be expected to make straight on.
    pub straight_ahead: u8,
}

impl Path {
    fn between(before: Direction, after: Direction) -> Self {
        match after {
            _ if after == before.clockwise() => Self::Clockwise,
            _ if after == before.anticlockwise() => Self::Anticlockwise,
            _ => Self::Straight,
        }
    }
}

impl Picture {
    /// `old_heading` is the one before the last move, which a lone head leaves no trace of.
    pub(super) fn head_stride(&self, old_heading: Direction) -> Stride {
        let (cell, facing) = (self.snake[0], self.pose.heading);
        let behind = self.beside(cell, facing.opposite());
        let path = match behind.map(|behind| self.rules.terrain(behind)) {
            Some(Tile::Portal) => Path::OutOfAPortal,
            Some(_) => Path::between(old_heading, facing),
            // It has come across an edge, and any turn was made on the other side.
            None => Path::Straight,
        };
        Stride { place: Place { cell, facing }, path: Some(path), straight_ahead: self.clear_run() as u8 }
    }

    /// A lone head has no tail.
    pub(super) fn tail_stride(&self) -> Option<Stride> {
        let last = self.snake.len() - 1;
        let (cell, facing) = (self.snake[last], self.way_on(last)?);
        let entered = self.pose.vacated.and_then(|vacated| self.rules.board().direction(vacated, cell));
        let is_in_line = |index: &usize| self.beside(self.snake[index + 1], facing) == Some(self.snake[*index]);
        let in_line = (0..last).rev().take(LONGEST_RUN + 1).take_while(is_in_line).count();
        // A snake that is straight from end to end goes on as far as its head does.
        let beyond_the_head = if in_line == last { self.clear_run() } else { 0 };
        Some(Stride {
            place: Place { cell, facing },
            path: entered.map(|entered| Path::between(entered, facing)),
            straight_ahead: (in_line.saturating_sub(1) + beyond_the_head).min(LONGEST_RUN) as u8,
        })
    }

    /// The open cells straight ahead of the head, unless a turn is waiting.
    fn clear_run(&self) -> usize {
        let heading = self.pose.heading;
        let is_open = |cell: &Cell| self.pose.gaze == heading && self.rules.terrain(*cell) == Tile::Empty;
        let ahead = std::iter::successors(Some(self.snake[0]), |&cell| self.beside(cell, heading).filter(is_open));
        ahead.skip(1).take(LONGEST_RUN).count()
    }
}
