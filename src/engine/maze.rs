//! Wall layouts that scale to the board. Replays name them, so a shape never changes.

use super::Cell;
use crate::names::display_and_parse_by_name;

/// A layout of walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Maze {
    /// An open board.
    #[default]
    None,
    /// A wall all round the rim.
    Box,
    /// Four blocks to circle.
    Pillars,
    /// Two long walls from opposite sides.
    Slalom,
    /// Four rooms joined by doors.
    Rooms,
    /// A keep with a gate in each side.
    Fort,
}

impl Maze {
    /// Every maze, the open board first.
    pub const ALL: [Self; 6] = [Self::None, Self::Box, Self::Pillars, Self::Slalom, Self::Rooms, Self::Fort];

    /// The name used in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Box => "box",
            Self::Pillars => "pillars",
            Self::Slalom => "slalom",
            Self::Rooms => "rooms",
            Self::Fort => "fort",
        }
    }

    /// The least width and height that the maze fits.
    pub const fn smallest_side(self) -> u8 {
        match self {
            Self::None => 4,
            Self::Box => 8,
            _ => 12,
        }
    }

    pub(super) fn is_wall(self, width: u8, height: u8, cell: Cell) -> bool {
        let (across, down) = (Axis::fold(cell.column, width), Axis::fold(cell.row, height));
        match self {
            Self::None => false,
            Self::Box => across.depth == 0 || down.depth == 0,
            Self::Pillars => across.in_pillar() && down.in_pillar(),
            Self::Slalom => {
                let from_root = if cell.row < height / 2 { cell.column } else { width - 1 - cell.column };
                down.depth == height / 3 - 1 && from_root < width - width / 3
            }
            Self::Rooms => (across.in_middle() && !down.in_door()) || (down.in_middle() && !across.in_door()),
            Self::Fort => {
                (across.on_rampart() && down.along_rampart()) || (down.on_rampart() && across.along_rampart())
            }
        }
    }

    /// Where the head starts, with a clear run to its right.
    pub(super) fn start(self, width: u8, height: u8) -> Cell {
        match self {
            Self::None => Cell::new(width / 2, height / 2),
            Self::Rooms => Cell::new(width / 3, height / 4),
            _ => Cell::new(width / 3, height / 2),
        }
    }
}

display_and_parse_by_name!(Maze);

/// A coordinate measured from its nearer edge, which makes the shapes symmetric.
#[derive(Clone, Copy)]
struct Axis {
    depth: u8,
    side: u8,
}

impl Axis {
    fn fold(coordinate: u8, side: u8) -> Self {
        Self { depth: coordinate.min(side - 1 - coordinate), side }
    }

    fn in_pillar(self) -> bool {
        let first = self.side / 4;
        (first..first + self.side / 8).contains(&self.depth)
    }

    fn in_middle(self) -> bool {
        self.depth == (self.side - 1) / 2
    }

    fn in_door(self) -> bool {
        let (centre, reach) = (self.side / 4, (self.side / 16).max(1));
        (centre - reach..=centre + reach).contains(&self.depth)
    }

    fn on_rampart(self) -> bool {
        self.depth == self.side / 4
    }

    fn along_rampart(self) -> bool {
        (self.side / 4..self.side / 2 - self.side / 10).contains(&self.depth)
    }
}
