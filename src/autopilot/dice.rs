//! Variety for the searches. It has nothing to do with where the food falls.

/// A linear congruential generator: the same rolls on every platform, in one multiplication.
#[derive(Debug, Default)]
pub(super) struct Dice(u32);

impl Dice {
    /// A number under `count`.
    pub(super) fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((u64::from(self.0) * count as u64) >> 32) as usize
    }

    /// A number under `count`, more often a small one.
    pub(super) fn few(&mut self, count: usize) -> usize {
        let limit = self.below(count);
        self.below(limit + 1)
    }
}
