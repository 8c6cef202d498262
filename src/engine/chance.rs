//! Random choices. Replays depend on every detail here.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

/// Each random feature draws from its own stream, so that turning one on moves no other.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Food = 0,
    Start = 1,
    Bonus = 2,
    Daily = 3,
    Seeds = 4,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chance(Xoshiro128PlusPlus);

impl Chance {
    pub(crate) fn new(seed: u64, stream: Stream) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed ^ ((stream as u64) << 56)))
    }

    /// A generator of its own for one choice, which spends the same here however much it is used.
    pub(super) fn split(&mut self) -> Self {
        let (low, high) = (self.0.next_u32(), self.0.next_u32());
        Self(Xoshiro128PlusPlus::seed_from_u64(u64::from(high) << 32 | u64::from(low)))
    }

    /// A number under `count`. Our own reduction, since `rand` may change how it samples a range.
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }
}
