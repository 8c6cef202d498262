//! Turns that wait for their tick.

use crate::engine::{Direction, Scene};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TurnQueue {
    next: Option<Direction>,
    after: Option<Direction>,
}

impl TurnQueue {
    /// Keeps `turn` if there is room and it neither repeats nor reverses the one before it.
    pub(super) fn push(&mut self, turn: Direction, scene: &Scene) {
        match (self.next, self.after) {
            (None, _) if turn != scene.aim() && scene.can_turn(turn) => self.next = Some(turn),
            (Some(next), None) if turn != next && (turn != next.opposite() || scene.reverses()) => {
                self.after = Some(turn);
            }
            _ => {}
        }
    }

    pub(super) fn pop(&mut self) -> Option<Direction> {
        std::mem::replace(&mut self.next, self.after.take())
    }

    pub(super) fn first(&self) -> Option<Direction> {
        self.next
    }

    pub(super) fn last(&self) -> Option<Direction> {
        self.after.or(self.next)
    }
}
