//! Playing a record back.

use std::fmt;
use std::sync::Arc;

use super::{Game, Record, Step};

/// Few enough steps to play well inside a frame.
const TICKS_BETWEEN_BOOKMARKS: u32 = 100_000;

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

    /// Goes to just after step `tick`, from the nearest place before it that is known.
    pub(crate) fn seek(&mut self, record: &Record, game: &mut Game, tick: u32) {
        if tick < game.ticks() {
            (*self, *game) = Self::begin(record);
        }
        let is_on_the_way = |marked: &Game| (game.ticks() + 1..=tick).contains(&marked.ticks());
        if let Some(bookmark) = record.bookmarks.0.iter().rfind(|(_, marked)| is_on_the_way(marked)) {
            (*self, *game) = bookmark.clone();
        }
        while game.ticks() < tick && self.step(record, game).is_some() {}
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

/// Copies of the game along a long record. They only make seeking quick, so any two are equal.
#[derive(Clone, Default)]
pub(crate) struct Bookmarks(Arc<Vec<(Playback, Game)>>);

impl PartialEq for Bookmarks {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Bookmarks {}

impl fmt::Debug for Bookmarks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} bookmarks", self.0.len())
    }
}

/// Plays a record through to check it, a stretch at a time, so that a page can show progress.
pub(crate) struct Verification {
    record: Record,
    playback: Playback,
    game: Game,
    bookmarks: Vec<(Playback, Game)>,
}

impl Verification {
    pub(crate) fn new(record: Record) -> Self {
        let (playback, game) = Playback::begin(&record);
        Self { record: Record { bookmarks: Bookmarks::default(), ..record }, playback, game, bookmarks: Vec::new() }
    }

    /// Plays one stretch. Returns the percentage played, or `None` if that was the last.
    pub(crate) fn advance(&mut self) -> Option<u32> {
        let goal = (self.bookmarks.len() as u32 + 1) * TICKS_BETWEEN_BOOKMARKS;
        self.playback.seek(&self.record, &mut self.game, goal);
        (self.game.ticks() == goal && goal < self.record.ticks).then(|| {
            self.bookmarks.push((self.playback, self.game.clone()));
            goal / (self.record.ticks / 100)
        })
    }

    /// The record with its bookmarks, and the game as it leaves it if any game could have gone that way.
    pub(crate) fn finish(mut self) -> (Record, Option<Game>) {
        while self.advance().is_some() {}
        let Self { record, mut playback, mut game, bookmarks } = self;
        playback.catch_up(&record, &mut game);
        let is_whole = game.ticks() == record.ticks && playback.applied == record.entries.len();
        (Record { bookmarks: Bookmarks(Arc::new(bookmarks)), ..record }, is_whole.then_some(game))
    }
}

impl Record {
    /// The game as the record leaves it, or `None` if no game could have gone this way.
    pub fn play(&self) -> Option<Game> {
        Verification::new(self.clone()).finish().1
    }

    /// A record that was decoded has its bookmarks already. One that was played live does not.
    pub(crate) fn with_bookmarks(self) -> Self {
        let wanted = self.ticks.saturating_sub(1) / TICKS_BETWEEN_BOOKMARKS;
        if self.bookmarks.0.len() < wanted as usize { Verification::new(self).finish().0 } else { self }
    }
}
