//! The board as a map of one-way lanes.
//!
//! Rows run right and left in turn, and columns up and down, so a cell has at most two exits. The
//! lanes form rings: one in each 2×2 block, one round each junction where four blocks meet, and one
//! along the rim. Every cell lies on two rings, and a move stays on one and may join another.
//!
//! ```text
//!    rows          columns         blocks      junctions and rim
//! → → → → → →    ↑ ↓ ↑ ↓ ↑ ↓    a a b b c c    r r r r r r
//! ← ← ← ← ← ←    ↑ ↓ ↑ ↓ ↑ ↓    a a b b c c    r x x y y r
//! → → → → → →    ↑ ↓ ↑ ↓ ↑ ↓    d d e e f f    r x x y y r
//! ← ← ← ← ← ←    ↑ ↓ ↑ ↓ ↑ ↓    d d e e f f    r r r r r r
//! ```
//!
//! On an odd side two rows or columns count as one lane, which zigzags. Where two such lanes cross,
//! two diagonal cells are twins: a lap passes through either, so they count as one spot.

use crate::engine::{Board, Cell, Maze, Scene};

/// A cell, by its [index](Board::index).
pub(super) type Spot = u16;

/// The two kinds of ring, as indexes into a [`Place`]: blocks, then junctions and the rim.
const SIDES: [usize; 2] = [0, 1];

/// What the map says about a spot, for each of its two rings.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub rings: [u16; 2],
    /// The same spot twice where there is only one way on.
    pub next: [Spot; 2],
    pub previous: [Spot; 2],
}

#[derive(Debug)]
pub(super) struct Lanes {
    board: Board,
    columns: Axis,
    rows: Axis,
    places: Box<[Place]>,
}

impl Lanes {
    /// The map, if the open cells make a plain rectangle.
    pub(super) fn new(scene: &Scene) -> Option<Self> {
        let board = *scene.board();
        let margin = match (scene.rules().maze(), board.portals()) {
            (Maze::None, None) => 0,
            (Maze::Box, None) => 1,
            _ => return None,
        };
        // The double lane is slow, so it keeps off the busy rim, unless it would take the starting row.
        let spare = margin + 1 + u8::from(board.height() > 5);
        let axis =
            |side: u8| Axis { first: margin, last: side - 1 - margin, spare: if side % 2 == 1 { spare } else { side } };
        let (columns, rows) = (axis(board.width()), axis(board.height()));
        let mut lanes = Self { board, columns, rows, places: vec![Place::default(); board.area()].into() };
        for row in rows.first..rows.last + 1 {
            for column in columns.first..columns.last + 1 {
                lanes.survey(Cell::new(column, row));
            }
        }
        Some(lanes)
    }

    /// Makes every lane run the other way.
    pub(super) fn reverse(&mut self) {
        for place in &mut self.places {
            (place.next, place.previous) = (place.previous, place.next);
        }
    }

    /// The spot that stands for `cell`.
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        let is_twin = cell.column == self.columns.spare && cell.row == self.rows.spare;
        self.board.index(if is_twin { Cell::new(cell.column - 1, cell.row - 1) } else { cell }) as Spot
    }

    #[inline(always)]
    pub(super) fn place(&self, spot: Spot) -> &Place {
        &self.places[usize::from(spot)]
    }

    /// Spots are numbered from 0 up to this.
    pub(super) fn spot_count(&self) -> usize {
        self.places.len()
    }

    /// Rings are numbered from 0 up to this.
    pub(super) fn ring_count(&self) -> usize {
        2 * usize::from(self.columns.blocks()) * usize::from(self.rows.blocks())
    }

    /// Puts `cell` on the map, with the moves that leave it.
    fn survey(&mut self, cell: Cell) {
        let (spot, rings) = (self.spot(cell), self.rings(cell));
        self.places[usize::from(spot)].rings = rings;
        for &exit in &self.exits(cell) {
            let Some(exit) = exit else { continue };
            let (next, next_rings) = (self.spot(exit), self.rings(exit));
            for &side in &SIDES {
                if rings[side] == next_rings[side] {
                    self.places[usize::from(spot)].next[side] = next;
                    self.places[usize::from(next)].previous[side] = spot;
                }
            }
        }
    }

    /// Blocks have even numbers and junctions odd ones. The rim is junction 0.
    fn rings(&self, cell: Cell) -> [u16; 2] {
        let (column, row) = (self.columns.lane(cell.column), self.rows.lane(cell.row));
        let number = |column: u16, row: u16| 2 * (row * self.columns.blocks() + column);
        let on_rim = self.columns.is_outer(column) || self.rows.is_outer(row);
        let junction = if on_rim { 0 } else { number(column.div_ceil(2), row.div_ceil(2)) };
        [number(column / 2, row / 2), junction + 1]
    }

    fn exits(&self, Cell { column, row }: Cell) -> [Option<Cell>; 2] {
        let (column_lane, row_lane) = (self.columns.lane(column), self.rows.lane(row));
        let next_column = self.columns.step(column, row_lane.is_multiple_of(2));
        let next_row = self.rows.step(row, !column_lane.is_multiple_of(2));
        // A double lane is crossed in full before anything else, which makes the zigzag.
        let mid_column = next_column.is_some_and(|next| self.columns.lane(next) == column_lane);
        let mid_row = next_row.is_some_and(|next| self.rows.lane(next) == row_lane);
        [
            next_column.filter(|_| mid_column || !mid_row).map(|column| Cell::new(column, row)),
            next_row.filter(|_| mid_row || !mid_column).map(|row| Cell::new(column, row)),
        ]
    }
}

/// The open columns or rows, and how they fall into an even number of lanes.
#[derive(Clone, Copy, Debug)]
struct Axis {
    first: u8,
    last: u8,
    /// On an odd side, the second half of the double lane. On an even one, past the end.
    spare: u8,
}

impl Axis {
    #[inline(always)]
    fn blocks(self) -> u16 {
        u16::from(self.last - self.first).div_ceil(2)
    }

    #[inline(always)]
    fn lane(self, coordinate: u8) -> u16 {
        u16::from(coordinate - self.first) - u16::from(coordinate >= self.spare)
    }

    #[inline(always)]
    fn is_outer(self, lane: u16) -> bool {
        lane == 0 || lane == 2 * self.blocks() - 1
    }

    fn step(self, coordinate: u8, forwards: bool) -> Option<u8> {
        if forwards {
            (coordinate < self.last).then(|| coordinate + 1)
        } else {
            (coordinate > self.first).then(|| coordinate - 1)
        }
    }
}
