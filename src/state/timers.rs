//! Puts a game's timers, and other work that repeats, on its clock.

use std::sync::Arc;

use leptos::prelude::*;

use super::SnakeController;
use crate::clock::{Job, ManualClock, after_next_frame, use_clock};
use crate::session::{Schedule, Timer};

type Work = Box<dyn FnOnce() + Send + Sync>;

#[derive(Clone, Copy)]
pub(super) struct Timers {
    manual_clock: Option<ManualClock>,
    after_next_move: StoredValue<Option<Work>>,
}

impl Timers {
    pub(super) fn new() -> Self {
        Self { manual_clock: use_context(), after_next_move: StoredValue::new(None) }
    }
}

impl SnakeController {
    /// Keeps an interval running for each timer that the session asks for.
    pub(super) fn use_game_clock(self) {
        let snapshot = self.snapshot();
        for timer in Timer::ALL {
            let job = Job {
                schedule: Memo::new(move |_| snapshot.read().schedules[timer as usize]),
                run: Arc::new(move |has_time| self.fire(timer, has_time)),
                moves_the_snake: timer == Timer::Move,
            };
            use_clock(self.timers.manual_clock, job);
        }
    }

    /// Runs `action` every `period` milliseconds of this game's clock, for as long as it is `wanted`.
    pub(crate) fn use_interval(self, period: u32, wanted: Signal<bool>, action: impl Fn() + Send + Sync + 'static) {
        let schedule = Memo::new(move |_| wanted.get().then_some(Schedule { period, restarts: 0 }));
        let job = Job { schedule, run: Arc::new(move |_| action()), moves_the_snake: false };
        use_clock(self.timers.manual_clock, job);
    }

    /// Runs slow work once the next move is on screen, when the one after is furthest off. It runs
    /// at once if no real timer is moving the snake.
    pub(crate) fn between_moves(self, work: impl FnOnce() + Send + Sync + 'static) {
        let move_schedule = self.with_session_untracked(|session| session.schedule(Timer::Move)).flatten();
        if self.timers.manual_clock.is_some() || move_schedule.is_none() {
            return work();
        }
        self.timers.after_next_move.try_set_value(Some(Box::new(work)));
    }

    fn fire(self, timer: Timer, has_time: &dyn Fn() -> bool) {
        self.change(|session| session.fire(timer, has_time));
        if timer == Timer::Move
            && let Some(work) = self.timers.after_next_move.try_update_value(Option::take).flatten()
        {
            after_next_frame(work);
        }
    }
}
