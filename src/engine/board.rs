//! The board's shape: which cell lies next to which.

use super::{Cell, Direction};
use crate::names::display_and_parse_by_name;

/// What happens at the rim of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edges {
    /// Leaving the board is a crash.
    #[default]
    Solid,
    /// The snake comes back on the opposite side.
    Wrap,
}

impl Edges {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Solid, Self::Wrap];

    /// The name used in links and markup.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Wrap => "wrap",
        }
    }
}

display_and_parse_by_name!(Edges);

/// The size, edges and portals of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) width: u8,
    pub(super) height: u8,
    pub(super) edges: Edges,
    pub(super) portals: Option<[Cell; 2]>,
}

impl Board {
    /// The number of columns.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether the rim is solid or wraps.
    pub const fn edges(&self) -> Edges {
        self.edges
    }

    /// The two portal cells, if the rules have them.
    pub const fn portals(&self) -> Option<[Cell; 2]> {
        self.portals
    }

    /// The number of cells, walls and portals included.
    pub const fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` lies on the board.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// The place of `cell` in row order.
    pub const fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.column as usize
    }

    /// The cell at `index` in row order.
    pub const fn cell(&self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    /// Every cell, in row order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Cell::new(column, row)))
    }

    /// Where a move from `cell` lands, across wrapping edges and through portals.
    /// It may be a wall. `None` is a solid edge.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = self.adjacent(cell, direction)?;
        match self.portals {
            Some([first, second]) if next == first => self.adjacent(second, direction),
            Some([first, second]) if next == second => self.adjacent(first, direction),
            _ => Some(next),
        }
    }

    /// The direction of the move that leads from one cell to another, if a single move does.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbour(from, direction) == Some(to))
    }

    /// The next cell on the screen, before any portal acts.
    pub(crate) fn adjacent(&self, Cell { column, row }: Cell, direction: Direction) -> Option<Cell> {
        let (next, wrapped) = match direction {
            Direction::Up => ((column, row.wrapping_sub(1)), (column, self.height - 1)),
            Direction::Right => ((column.wrapping_add(1), row), (0, row)),
            Direction::Down => ((column, row.wrapping_add(1)), (column, 0)),
            Direction::Left => ((column.wrapping_sub(1), row), (self.width - 1, row)),
        };
        if self.contains(next.into()) {
            Some(next.into())
        } else {
            (self.edges == Edges::Wrap).then_some(wrapped.into())
        }
    }
}
