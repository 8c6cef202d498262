//! Effects that are compiled once.

use leptos::prelude::Effect;

/// `Effect::new` with the closure's type erased, which saves about a kilobyte at each use. What
/// `run` returns is held until the next run or the clean-up, so it can own a listener or a timer.
pub(crate) fn effect<Held: 'static>(mut run: impl FnMut(Option<Held>) -> Held + 'static) {
    let mut held = None;
    erased(Box::new(move || held = Some(run(held.take()))));
}

fn erased(mut run: Box<dyn FnMut()>) {
    Effect::new(move |_| run());
}
