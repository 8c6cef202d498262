//! Cells and directions.

use crate::names::display_and_parse_by_name;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Counted from the left.
    pub column: u8,
    /// Counted from the top.
    pub row: u8,
}

impl Cell {
    /// The cell at `column` and `row`.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// Columns plus rows between two cells, ignoring walls, wrapping and portals.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.column.abs_diff(other.column)) + u32::from(self.row.abs_diff(other.row))
    }
}

impl From<(u8, u8)> for Cell {
    fn from((column, row): (u8, u8)) -> Self {
        Self::new(column, row)
    }
}

/// A way to move, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// Every direction, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The name used in markup.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }

    /// One step this way, in columns and rows.
    pub(crate) const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// A quarter turn to the snake's right.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn to the snake's left.
    pub const fn anticlockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}

display_and_parse_by_name!(Direction);
