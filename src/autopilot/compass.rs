//! How far each spot is from the nearest prize.

use super::forecast::{Forecast, Stamp};
use super::lanes::{Lanes, Spot};

const OUT_OF_REACH: u16 = u16::MAX;

#[derive(Debug, Default)]
pub(super) struct Compass {
    distances: Box<[u16]>,
}

impl Compass {
    /// Measures back from `prizes` along the lanes, for a snake that is to make its last move once
    /// segment `arrival` has gone. Whatever it would find still there on the way blocks it.
    pub(super) fn new(lanes: &Lanes, snake: &Forecast, prizes: &[Spot], arrival: Stamp) -> Self {
        let mut distances: Box<[u16]> = vec![OUT_OF_REACH; lanes.spot_count()].into();
        let mut queue = Vec::with_capacity(distances.len());
        for &prize in prizes {
            distances[usize::from(prize)] = 0;
            queue.push(prize);
        }
        let mut visited = 0;
        while let Some(&spot) = queue.get(visited) {
            visited += 1;
            let distance = distances[usize::from(spot)] + 1;
            let gone_by_then = arrival.saturating_sub(distance).max(snake.gone);
            for &previous in &lanes.place(spot).previous {
                if distances[usize::from(previous)] == OUT_OF_REACH && snake.stamp(previous) <= gone_by_then {
                    distances[usize::from(previous)] = distance;
                    queue.push(previous);
                }
            }
        }
        Self { distances }
    }

    #[inline(always)]
    pub(super) fn distance(&self, spot: Spot) -> u16 {
        self.distances[usize::from(spot)]
    }
}
