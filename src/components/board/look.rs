//! What one cell shows, and the classes that say so.

use crate::engine::{Direction, Tile};

/// Indexed by quarter turns clockwise.
const GAZES: [&str; 4] = ["ahead", "right", "back", "left"];
const BENDS: [&str; 4] = ["straight", "clockwise", "straight", "anticlockwise"];

/// A segment's look does not depend on how far it is from the head, so a move leaves the middle of
/// the snake as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub tile: Tile,
    pub is_tail: bool,
    /// The snake's length, where it is too short to have a body between its ends.
    pub short_length: Option<u8>,
    /// Quarter turns clockwise from the heading to where the eyes look.
    pub gaze: Option<u8>,
    /// Just behind a gliding head, which draws it.
    pub is_neck: bool,
    /// The snake crashed into this cell.
    pub is_hit: bool,
    /// The side of the head that crashed.
    pub struck: Option<Direction>,
    pub front: Option<Glide>,
    pub rear: Option<Glide>,
}

/// One end of the snake on its way between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Glide {
    pub direction: Direction,
    /// Quarter turns clockwise that the snake makes in the inner of the two cells.
    pub bend: u8,
    /// Whether this cell is the one nearer to the middle of the snake.
    pub is_inner: bool,
    /// The cell that the end is entering draws all of it, which halves the animations. Otherwise
    /// each cell draws its own share, as they must across an edge or a portal.
    pub is_whole: bool,
}

impl Look {
    pub(super) fn plain(tile: Tile) -> Self {
        Self {
            tile,
            is_tail: false,
            short_length: None,
            gaze: None,
            is_neck: false,
            is_hit: false,
            struck: None,
            front: None,
            rear: None,
        }
    }

    pub(super) fn class(self) -> String {
        let mut class = String::from("snake-cell");
        let mut add = |name: &str, detail: &str| class.extend([" is-", name, detail]);
        match self.tile {
            Tile::Empty => {}
            Tile::Wall => add("wall", ""),
            Tile::Portal => add("portal", ""),
            Tile::Food => add("food", ""),
            Tile::Bonus => add("bonus", ""),
            Tile::Snake { entered, left: None } => {
                add("snake", " is-head");
                add("facing-", entered.name());
            }
            Tile::Snake { left: Some(left), .. } if self.is_tail => {
                add("snake", " is-tail");
                add("facing-", left.name());
            }
            Tile::Snake { entered, left: Some(left) } => {
                add("snake", "");
                add("joined-", entered.opposite().name());
                add("joined-", left.name());
            }
        }
        let draws_the_neck = |glide: &Glide| (glide.is_inner || glide.is_whole) && self.short_length.is_none();
        let details = [
            ("", self.short_length.map(|length| if length == 1 { "lone" } else { "short" })),
            ("looking-", self.gaze.map(|turns| GAZES[usize::from(turns)])),
            ("struck-", self.struck.map(Direction::name)),
            ("", self.struck.map(|_| "dazed")),
            ("", self.is_neck.then_some("neck")),
            ("", self.front.filter(draws_the_neck).map(|glide| if glide.bend == 0 { "towing" } else { "swinging" })),
            ("", self.is_hit.then_some("hit")),
        ];
        for (name, detail) in details {
            if let Some(detail) = detail {
                add(name, detail);
            }
        }
        for (end, glide) in [("front-", self.front), ("rear-", self.rear)] {
            if let Some(Glide { direction, bend, is_inner, is_whole }) = glide {
                if is_whole {
                    add("entered-", direction.name());
                }
                add(end, if is_inner { "inner" } else { "outer" });
                add(end, direction.name());
                add(end, BENDS[usize::from(bend)]);
            }
        }
        class
    }
}
