//! The one mechanism behind every timer: moves, countdowns, banners and saving.

mod manual;

pub use manual::ManualClock;

use std::sync::Arc;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};

use crate::session::Schedule;

/// The share of a frame that a batch of fast-forward moves may take.
const BATCH_BUDGET_MS: f64 = 8.0;

/// Work to repeat for as long as it has a schedule.
#[derive(Clone)]
pub(crate) struct Job {
    pub schedule: Memo<Option<Schedule>>,
    pub run: Arc<Run>,
    pub moves_the_snake: bool,
}

/// Its argument says whether there is time to do more.
type Run = dyn Fn(&dyn Fn() -> bool) + Send + Sync;

/// Runs `job` on the manual clock if there is one, and otherwise on a gloo interval.
pub(crate) fn use_clock(manual: Option<ManualClock>, job: Job) {
    match manual {
        Some(clock) => clock.add(job),
        // An effect keeps what it returns until it runs again, and dropping an interval stops it.
        None => _ = Effect::new(move |_| job.schedule.get().map(|schedule| start(schedule.period, job.run.clone()))),
    }
}

/// Runs `work` once the browser has painted what has just changed.
pub(crate) fn after_next_frame(work: impl FnOnce() + 'static) {
    // These free themselves when called. gloo's `forget` leaks, and Leptos's helpers wait for the collector.
    let work = Closure::once_into_js(work);
    let on_frame = Closure::once_into_js(move || drop(window().set_timeout_with_callback(work.unchecked_ref())));
    drop(window().request_animation_frame(on_frame.unchecked_ref()));
}

fn start(period: u32, run: Arc<Run>) -> Interval {
    let performance = window().performance().expect("every browser has a performance clock");
    let mut last = f64::NEG_INFINITY;
    Interval::new(period, move || {
        let now = performance.now();
        // After a stall the browser can fire twice in quick succession.
        if now - last >= f64::from(period) / 2.0 {
            last = now;
            run(&|| performance.now() - now < BATCH_BUDGET_MS);
        }
    })
}
