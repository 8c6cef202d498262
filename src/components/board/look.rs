//! What one cell shows, and the classes that say so.

use crate::engine::{Direction, Tile};

/// A segment's look does not depend on how far it is from the head, so a move leaves the middle of
/// the snake as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub tile: Tile,
    pub is_tail: bool,
    /// Every third segment has a bolder marking, which stays on the cell where it was laid.
    pub is_bold: bool,
    /// The snake crashed into this cell.
    pub is_hit: bool,
    /// In the order of `Direction::ALL`: where a wall ends, or where the snake runs into a portal.
    pub sides: [bool; 4],
}

impl Look {
    pub(super) fn plain(tile: Tile) -> Self {
        Self { tile, is_tail: false, is_bold: false, is_hit: false, sides: [false; 4] }
    }

    pub(super) fn class(self) -> String {
        let mut class = String::from("snake-cell");
        let mut add =
            |name: &str, side: Option<Direction>| class.extend([" is-", name, side.map_or("", Direction::name)]);
        let sides = Direction::ALL.into_iter().filter(|&side| self.sides[side as usize]);
        match self.tile {
            Tile::Empty => {}
            Tile::Food => add("food", None),
            Tile::Bonus => add("bonus", None),
            Tile::Wall => {
                add("wall", None);
                sides.for_each(|side| add("open-", Some(side)));
            }
            Tile::Portal => {
                add("portal", None);
                sides.for_each(|side| add("used-", Some(side)));
            }
            Tile::Snake { entered, left } => {
                add("snake", None);
                match left {
                    None => add("head", None),
                    Some(_) if self.is_tail => add("tail", None),
                    Some(left) => {
                        add("from-", Some(entered.opposite()));
                        add("to-", Some(left));
                    }
                }
            }
        }
        for (name, _) in [("bold", self.is_bold), ("hit", self.is_hit)].into_iter().filter(|&(_, is_so)| is_so) {
            add(name, None);
        }
        class
    }
}
