//! An imagined snake on the lanes, and the rule that keeps it safe.
//!
//! **The rule:** join a ring only where the body last left it, or once the body is clear of it.
//!
//! Breaking the rule would close a loop of rings and shut some cells in. A snake that keeps it lies
//! on a lap through every spot, so it is safe wherever the food falls.
//!
//! Food falls only when the snake eats. Between meals it may break the rule, so long as the tail
//! clears the breach by the next meal. Until then it is in *debt*.

use super::lanes::{Lanes, Place, Spot};
use crate::engine::Scene;

/// Segments are numbered as they are laid, from 1 at the tail. 0 is older than any.
pub(super) type Stamp = u16;

#[derive(Clone, Debug, Default)]
pub(super) struct Forecast {
    /// The newest segment laid on each spot.
    spots: Box<[Stamp]>,
    /// The newest segment laid on each ring.
    rings: Box<[Stamp]>,
    pub head: Spot,
    /// The head's stamp.
    pub newest: Stamp,
    /// The tail has left every segment up to this one. It is also the number of moves made.
    pub gone: Stamp,
    /// The body keeps the rule once this segment has gone.
    pub debt: Stamp,
}

impl Forecast {
    /// The snake in `scene`, in debt for whatever it did against the lanes or the rule.
    pub(super) fn new(scene: &Scene, lanes: &Lanes) -> Self {
        let (spots, rings) = (vec![0; lanes.spot_count()].into(), vec![0; lanes.ring_count()].into());
        let mut snake = Self { spots, rings, ..Self::default() };
        for cell in scene.snake().rev() {
            let spot = lanes.spot(cell);
            let is_on_lane = lanes.place(snake.head).next.contains(&spot);
            // A stamp is there already only if the body covers both twins.
            snake.debt = snake.debt.max(if is_on_lane { snake.stamp(spot) } else { snake.newest });
            snake.grow(lanes, spot);
        }
        snake
    }

    /// Becomes a copy of `other`, which is on the same board, without allocating.
    pub(super) fn reset_to(&mut self, other: &Self) {
        self.spots.copy_from_slice(&other.spots);
        self.rings.copy_from_slice(&other.rings);
        (self.head, self.newest, self.gone, self.debt) = (other.head, other.newest, other.gone, other.debt);
    }

    #[inline(always)]
    pub(super) fn stamp(&self, spot: Spot) -> Stamp {
        self.spots[usize::from(spot)]
    }

    pub(super) fn is_in_debt(&self) -> bool {
        self.debt > self.gone
    }

    /// Where the head can go by each side, if its debt may rise to `credit`. A lone way is given twice.
    pub(super) fn ways_on(&self, lanes: &Lanes, credit: Stamp) -> Option<[Spot; 2]> {
        let [first, second] = lanes.place(self.head).next;
        match (self.is_open(lanes, first, credit), self.is_open(lanes, second, credit)) {
            (true, true) => Some([first, second]),
            (true, false) => Some([first, first]),
            (false, true) => Some([second, second]),
            (false, false) => None,
        }
    }

    /// Moves the head on to `spot`. The tail stays where it is.
    pub(super) fn grow(&mut self, lanes: &Lanes, spot: Spot) {
        self.debt = self.debt.max(self.toll(lanes, spot));
        self.head = spot;
        self.newest += 1;
        self.spots[usize::from(spot)] = self.newest;
        let [block, junction] = lanes.place(spot).rings;
        self.rings[usize::from(block)] = self.newest;
        self.rings[usize::from(junction)] = self.newest;
    }

    /// Moves the head on to `spot`, and the tail after it.
    pub(super) fn slide(&mut self, lanes: &Lanes, spot: Spot) {
        self.grow(lanes, spot);
        self.gone += 1;
    }

    /// How much the body is in its own way: the moves until it clears each ring, summed.
    pub(super) fn sprawl(&self) -> u32 {
        self.rings.iter().map(|stamp| u32::from(stamp.saturating_sub(self.gone))).sum()
    }

    #[inline(always)]
    fn is_open(&self, lanes: &Lanes, spot: Spot, credit: Stamp) -> bool {
        self.stamp(spot) <= self.gone && self.toll(lanes, spot) <= credit
    }

    /// The segment that must go before a move on to `spot` keeps the rule.
    #[inline(always)]
    fn toll(&self, lanes: &Lanes, spot: Spot) -> Stamp {
        let Place { rings, previous, .. } = lanes.place(spot);
        self.ring_toll(rings[0], previous[0]).max(self.ring_toll(rings[1], previous[1]))
    }

    /// Nothing is owed for going on round `ring` from the spot where the body last was.
    #[inline(always)]
    fn ring_toll(&self, ring: u16, previous: Spot) -> Stamp {
        let last_visit = self.rings[usize::from(ring)];
        if last_visit == self.stamp(previous) { 0 } else { last_visit }
    }
}
