//! The snake's expression. It changes only with a move, so a game at rest needs no animation.

use super::picture::Picture;
use crate::engine::{Cell, Direction, Ending};

const BLINK_EVERY_MS: u32 = 3_700;
const TONGUE_EVERY_MS: u32 = 2_600;
const TONGUE_OUT_MS: u32 = 250;

/// Each field is the value of an attribute that `sprites.css` draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    pub eyes: &'static str,
    /// As the snake itself sees it.
    pub gaze: &'static str,
    pub mouth: &'static str,
}

impl Face {
    pub(super) const CALM: Self = Self { eyes: "open", gaze: "ahead", mouth: "shut" };
}

impl Picture {
    /// `move_lasts` is in milliseconds, and `None` while the snake is not running.
    pub(super) fn face(&self, move_lasts: Option<u32>) -> Face {
        let (head, heading) = (self.snake[0], self.pose.heading);
        let turn = gaze(seen_from_the_head(self.pose.gaze.offset(), heading));
        match self.ending {
            Some(Ending::Crashed(_)) => return Face { eyes: "dazed", gaze: turn, mouth: "tongue" },
            Some(ending) if ending.is_win() => return Face { eyes: "happy", gaze: "ahead", mouth: "ajar" },
            Some(_) => return Face { eyes: "shut", ..Face::CALM },
            None => {}
        }
        let nearest = self.food.iter().copied().chain(self.bonus).min_by_key(|prize| prize.distance(head));
        let (ahead, aside) = nearest.map_or((9, 0), |prize| seen_from_the_head(offset_between(head, prize), heading));
        // Whether this move falls in the last `lasts` milliseconds of each `period`.
        let is_due = |period: u32, lasts: u32| {
            move_lasts.is_some_and(|each| {
                let (moves_apart, moves_long) = ((period / each.max(1)).max(5), (lasts / each.max(1)).max(1));
                self.pose.moves % moves_apart + moves_long >= moves_apart
            })
        };
        Face {
            eyes: if is_due(BLINK_EVERY_MS, 100) { "shut" } else { "open" },
            // A turn shows in the eyes as soon as its key is accepted.
            gaze: if self.pose.gaze == heading { gaze((ahead, aside)) } else { turn },
            mouth: match (ahead, aside.abs()) {
                (1..=2, 0) | (0..=1, 1) => "wide",
                (0..=3, 0..=1) => "ajar",
                _ if is_due(TONGUE_EVERY_MS, TONGUE_OUT_MS) => "tongue",
                _ => "shut",
            },
        }
    }
}

fn offset_between(from: Cell, to: Cell) -> (i32, i32) {
    (i32::from(to.column) - i32::from(from.column), i32::from(to.row) - i32::from(from.row))
}

/// Cells ahead of the snake, and to its right.
fn seen_from_the_head((across, down): (i32, i32), heading: Direction) -> (i32, i32) {
    let (x, y) = heading.offset();
    (across * x + down * y, down * x - across * y)
}

/// Few directions, because each change draws the head again.
fn gaze((ahead, aside): (i32, i32)) -> &'static str {
    match (ahead > 0, aside > 0) {
        (true, _) if ahead > 2 * aside.abs() => "ahead",
        (false, _) if -ahead > 2 * aside.abs() => "back",
        (true, true) if 2 * ahead > aside => "ahead-right",
        (true, false) if 2 * ahead > -aside => "ahead-left",
        (_, true) => "right",
        (_, false) => "left",
    }
}
