//! The game of the day.

use super::{Chance, Edges, Maze, Mode, Setup, Stream};

impl Setup {
    /// The same rules and seed for everyone on a UTC day, counted from 1970-01-01.
    pub fn daily(day: u32) -> Self {
        const MODES: [Mode; 3] = [Mode::Classic, Mode::Pocket, Mode::Arcade];
        const MAZES: [Maze; 5] = [Maze::None, Maze::Pillars, Maze::Slalom, Maze::Rooms, Maze::Fort];
        let mut chance = Chance::new(day.into(), Stream::Daily);
        // Counting through the mazes keeps neighbouring days apart.
        let rules = MODES[chance.below(3) as usize]
            .builder()
            .maze(MAZES[day as usize % MAZES.len()])
            .edges(Edges::ALL[chance.below(2) as usize])
            .foods(1 + chance.below(3))
            .bonus(chance.below(2) == 0)
            .portals(chance.below(3) == 0)
            .build()
            .unwrap_or_else(|_| unreachable!("every maze and the portals fit these modes"));
        Self::new(rules).seed(chance.below(u32::MAX).into())
    }
}
