//! The one record behind saves and replays.

use super::{Assist, Assists, Bookmarks, Entry, Game, Pilot, Setup, Step};

/// A game's setup and every decision made in it. Playing it back gives the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) setup: Setup,
    /// Each entry with the number of steps taken before it.
    pub(crate) entries: Vec<(u32, Entry)>,
    pub(crate) ticks: u32,
    pub(crate) bookmarks: Bookmarks,
}

impl Record {
    /// The longest game that can be saved or shared.
    pub const MAX_TICKS: u32 = 5_000_000;

    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, entries: Vec::new(), ticks: 0, bookmarks: Bookmarks::default() }
    }

    /// What the game started from. Start from it again to get the same food.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The number of steps.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Every decision in order, each with the number of steps taken before it.
    pub fn entries(&self) -> &[(u32, Entry)] {
        &self.entries
    }

    /// Applies `entry` to `game`, and keeps it if it changed anything.
    pub(crate) fn apply(&mut self, game: &mut Game, entry: Entry) -> bool {
        let applied = game.apply(entry);
        if applied {
            self.keep(self.ticks, entry);
        }
        applied
    }

    pub(crate) fn step_with(&mut self, game: &mut Game, pilot: &mut dyn Pilot) -> Step {
        let step = game.step_with_and_report(pilot, |tick, entry| self.keep(tick, entry));
        self.ticks = game.ticks();
        step
    }

    fn keep(&mut self, tick: u32, entry: Entry) {
        // Past the limit the record is of no more use, so an endless game stops growing it.
        if tick <= Self::MAX_TICKS {
            self.entries.push((tick, entry));
        }
    }

    pub(crate) fn step(&mut self, game: &mut Game) -> Step {
        let step = game.step();
        self.ticks = game.ticks();
        step
    }

    /// The help that the game had at any point.
    pub(crate) fn assists(&self) -> Assists {
        let had = |assist| self.entries.iter().any(|&(_, entry)| entry == Entry::Assisted(assist));
        Assists {
            autopilot: had(Assist::Autopilot),
            step_mode: had(Assist::StepMode),
            position: self.setup.position.is_some(),
        }
    }

    /// The record as it stood just after step `tick`.
    pub(crate) fn cut_at(&self, tick: u32) -> Self {
        Self { entries: self.entries_before(tick).into(), ticks: tick, ..Self::new(self.setup.clone()) }
    }

    /// Whether this takes every step that `earlier` took, and perhaps more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.setup == earlier.setup
            && self.ticks >= earlier.ticks
            && self.entries_before(earlier.ticks) == earlier.entries_before(earlier.ticks)
    }

    fn entries_before(&self, tick: u32) -> &[(u32, Entry)] {
        &self.entries[..self.entries.partition_point(|&(at, _)| at < tick)]
    }
}
