//! The one record behind saves and replays.

use super::{Entry, Game, Pilot, Setup, Step};

/// A game's setup and every decision made in it. Playing it back gives the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) setup: Setup,
    /// Each entry with the number of steps taken before it.
    pub(crate) entries: Vec<(u32, Entry)>,
    pub(crate) ticks: u32,
}

impl Record {
    /// The longest game that can be saved or shared.
    pub const MAX_TICKS: u32 = 5_000_000;

    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, entries: Vec::new(), ticks: 0 }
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

    /// The game as the record leaves it, or `None` if no game could have gone this way.
    pub fn play(&self) -> Option<Game> {
        let (mut playback, mut game) = Playback::begin(self);
        while playback.step(self, &mut game).is_some() {}
        playback.catch_up(self, &mut game);
        (game.ticks() == self.ticks && playback.applied == self.entries.len()).then_some(game)
    }
}

/// A place in a record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playback {
    applied: usize,
}

impl Playback {
    pub(crate) fn begin(record: &Record) -> (Self, Game) {
        let (mut playback, mut game) = (Self { applied: 0 }, Game::new(record.setup.clone()));
        playback.catch_up(record, &mut game);
        (playback, game)
    }

    /// Takes the next recorded step, if there is one.
    pub(crate) fn step(&mut self, record: &Record, game: &mut Game) -> Option<Step> {
        if game.ticks() >= record.ticks || game.scene().ending().is_some() {
            return None;
        }
        let step = game.step();
        // What was decided after the last step is left out, so that a run which stops at a win ends as won.
        if game.ticks() < record.ticks {
            self.catch_up(record, game);
        }
        Some(step)
    }

    fn catch_up(&mut self, record: &Record, game: &mut Game) {
        while let Some(&(tick, entry)) = record.entries.get(self.applied)
            && tick == game.ticks()
            && game.apply(entry)
        {
            self.applied += 1;
        }
    }
}
