//! The set of empty cells, with a quick way to pick the k-th.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FreeCells {
    words: Vec<u64>,
    count: u32,
}

impl FreeCells {
    pub(super) fn none(area: usize) -> Self {
        Self { words: vec![0; area.div_ceil(64)], count: 0 }
    }

    pub(super) fn count(&self) -> u32 {
        self.count
    }

    pub(super) fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    pub(super) fn set(&mut self, index: usize, free: bool) {
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        if (*word & bit != 0) != free {
            *word ^= bit;
            self.count = if free { self.count + 1 } else { self.count - 1 };
        }
    }

    /// The index of the free cell that has `rank` free cells before it.
    pub(super) fn nth(&self, mut rank: u32) -> Option<usize> {
        for (position, &word) in self.words.iter().enumerate() {
            if rank < word.count_ones() {
                let remaining = (0..rank).fold(word, |bits, _| bits & (bits - 1));
                return Some(position * 64 + remaining.trailing_zeros() as usize);
            }
            rank -= word.count_ones();
        }
        None
    }
}
