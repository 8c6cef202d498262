//! Choosing the cell that a food or a bonus falls on. Replays depend on every detail here.

use super::Chance;
use super::free_cells::FreeCells;

/// After this many taken cells the board is nearly full, and counting the free ones is quicker.
const MOST_CANDIDATES: usize = 256;

/// How a seed turns into cells. Both ways are uniform over the free cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dealing {
    /// The k-th free cell, which shifts with the snake. Version 1 records were dealt this way.
    ByRank,
    /// The first free cell of a run of candidates that belongs to that one food, so that two players
    /// get the same cell unless it is taken for one of them.
    #[default]
    ByCandidates,
}

impl Dealing {
    pub(crate) const ALL: [Self; 2] = [Self::ByRank, Self::ByCandidates];

    /// The index of a free cell, on a board of `area` cells. With none free it spends no randomness.
    pub(super) fn deal(self, chance: &mut Chance, free: &FreeCells, area: usize) -> Option<usize> {
        if free.count() == 0 {
            return None;
        }
        match self {
            Self::ByRank => free.nth(chance.below(free.count())),
            Self::ByCandidates => {
                let mut own = chance.split();
                let mut candidates = (0..MOST_CANDIDATES).map(|_| own.below(area as u32) as usize);
                candidates.find(|&index| free.contains(index)).or_else(|| free.nth(own.below(free.count())))
            }
        }
    }
}
