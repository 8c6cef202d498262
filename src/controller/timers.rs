//! Puts a game's timers, and other work that repeats, on its clock.

use std::sync::Arc;

use leptos::prelude::*;

use super::SnakeController;
use crate::browser::clock::{self, Job};
use crate::session::{Beat, Readout, Timer};

pub(super) type Deferred = Box<dyn FnOnce() + Send + Sync>;

impl SnakeController {
    /// Runs `action` every `period` milliseconds of this game's clock, for as long as `wanted`.
    pub(crate) fn every(
        self,
        period: u32,
        wanted: impl Fn(Readout) -> bool + Send + Sync + 'static,
        action: impl Fn() + Send + Sync + 'static,
    ) {
        let wanted = Arc::new(move || wanted(self.readout.try_get()?).then_some(Beat { period, restarts: 0 }));
        clock::schedule(self.manual_clock, Job { wanted, run: Arc::new(move |_| action()), moves_the_snake: false });
    }

    /// Runs slow work once the next move is on screen, when the one after is furthest off. It runs
    /// at once if no real timer is moving the snake.
    pub(crate) fn between_moves(self, work: impl FnOnce() + Send + Sync + 'static) {
        if self.manual_clock.is_some() || self.now().beats[Timer::Move as usize].is_none() {
            return work();
        }
        self.after_next_move.try_set_value(Some(Box::new(|| clock::after_next_frame(work))));
    }

    pub(super) fn start_timers(self) {
        for timer in Timer::ALL {
            let job = Job {
                wanted: Arc::new(move || self.readout.try_get()?.beats[timer as usize]),
                run: Arc::new(move |has_time| self.fire(timer, has_time)),
                moves_the_snake: timer == Timer::Move,
            };
            clock::schedule(self.manual_clock, job);
        }
    }

    fn fire(self, timer: Timer, has_time: &dyn Fn() -> bool) {
        self.change(|session| session.fire(timer, has_time));
        if timer == Timer::Move
            && let Some(deferred) = self.after_next_move.try_update_value(Option::take).flatten()
        {
            deferred();
        }
    }
}
