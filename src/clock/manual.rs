//! Time that passes only when a test says so.

use std::sync::Arc;

use leptos::prelude::*;

use super::Job;
use crate::session::Schedule;

/// Longer than a countdown and the slowest move together.
const LONGEST_WAIT_FOR_A_MOVE_MS: u64 = 20_000;

/// A clock for tests. It governs moves, countdowns and banners, and never sleeps.
///
/// Every game created under it in context uses it in place of a real timer.
///
/// ```
/// use leptos::prelude::*;
/// use leptos_snake::{Cell, Mode, SnakeController, testing::ManualClock};
///
/// # let owner = Owner::new();
/// # owner.set();
/// let clock = ManualClock::new();
/// provide_context(clock);
/// let game = SnakeController::new(Mode::Retro);
/// game.play();
/// clock.step();
/// assert_eq!(game.snake().get_untracked()[0], Cell::new(4, 2));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ManualClock(StoredValue<Timeline>);

#[derive(Default)]
struct Timeline {
    now: u64,
    jobs: Vec<Scheduled>,
}

struct Scheduled {
    job: Job,
    /// The schedule in force, and when it is next due.
    armed: Option<(Schedule, u64)>,
}

impl ManualClock {
    /// A clock that stands still.
    pub fn new() -> Self {
        Self(StoredValue::new(Timeline::default()))
    }

    /// Lets time pass until the next move, through any countdown. Returns whether there was one.
    pub fn step(self) -> bool {
        let Some(start) = self.0.try_with_value(|timeline| timeline.now) else { return false };
        while let Some(job) = self.run_next(start + LONGEST_WAIT_FOR_A_MOVE_MS) {
            if job.moves_the_snake {
                // Other games that are due at this instant move too.
                self.advance(0);
                return true;
            }
        }
        false
    }

    /// Lets `milliseconds` pass, with every move that falls in them.
    pub fn advance(self, milliseconds: u32) {
        let Some(end) = self.0.try_with_value(|timeline| timeline.now + u64::from(milliseconds)) else { return };
        while self.run_next(end).is_some() {}
        self.0.try_update_value(|timeline| timeline.now = end);
    }

    pub(super) fn add(self, job: Job) {
        let run = job.run.clone();
        self.0.update_value(|timeline| timeline.jobs.push(Scheduled { job, armed: None }));
        on_cleanup(move || {
            self.0.try_update_value(|timeline| timeline.jobs.retain(|other| !Arc::ptr_eq(&other.job.run, &run)));
        });
    }

    fn run_next(self, until: u64) -> Option<Job> {
        let job = self.0.try_update_value(|timeline| timeline.take_next(until))??;
        (job.run)(&|| true);
        Some(job)
    }
}

impl Default for ManualClock {
    fn default() -> Self {
        Self::new()
    }
}

impl Timeline {
    fn take_next(&mut self, until: u64) -> Option<Job> {
        // Nothing changes while time passes, so it is enough to look at the schedules between jobs.
        for Scheduled { job, armed } in &mut self.jobs {
            let wanted = job.schedule.try_get_untracked().flatten();
            if wanted != armed.map(|(schedule, _)| schedule) {
                *armed = wanted.map(|schedule| (schedule, self.now + u64::from(schedule.period)));
            }
        }
        let armed = self.jobs.iter_mut().filter_map(|Scheduled { job, armed }| Some((job, armed.as_mut()?)));
        let (job, (schedule, due)) = armed.filter(|(_, (_, due))| *due <= until).min_by_key(|(_, (_, due))| *due)?;
        self.now = *due;
        *due += u64::from(schedule.period);
        Some(job.clone())
    }
}
