//! The read-only signals that hosts are handed.

use leptos::prelude::*;

use super::SnakeController;
use crate::engine::Cell;
use crate::session::Status;

#[derive(Clone, Copy)]
pub(super) struct Signals {
    pub snake: Signal<Vec<Cell>>,
    pub food: Signal<Vec<Cell>>,
    pub score: Signal<u32>,
    pub level: Signal<u32>,
    pub status: Signal<Status>,
}

/// Made on first use, so a host that reads none of them does not download their code.
#[derive(Clone, Copy)]
pub(super) struct LazySignals(StoredValue<(Owner, Option<Signals>)>);

impl LazySignals {
    /// The owner is the game's, so the signals outlast the view that first asks for one.
    pub(super) fn new() -> Self {
        Self(StoredValue::new((Owner::new(), None)))
    }

    /// Once the game is gone they come already disposed, like those handed out before.
    pub(super) fn of(self, game: SnakeController) -> Signals {
        let SnakeController { session, food, readout, .. } = game;
        let make = || Signals {
            snake: Signal::derive(move || session.read().game().scene().snake().collect()),
            food: Signal::derive(move || food.get()),
            score: Memo::new(move |_| readout.read().score).into(),
            level: Memo::new(move |_| readout.read().level).into(),
            status: Memo::new(move |_| readout.read().status).into(),
        };
        self.0
            .try_update_value(|(owner, signals)| *signals.get_or_insert_with(|| owner.with(make)))
            .unwrap_or_else(|| Owner::new().with(make))
    }
}
