//! Effects that are compiled once, and leave nothing behind.

use leptos::prelude::{Effect, ImmediateEffect, on_cleanup};
use leptos::reactive::graph::{Observer, Subscriber, ToAnySubscriber};

/// `Effect::new` with the closure's type erased, which saves about a kilobyte at each use. What
/// `run` returns is held until the next run or the clean-up, so it can own a listener or a timer.
pub(crate) fn effect<Held: 'static>(mut run: impl FnMut(Option<Held>) -> Held + 'static) {
    let mut held = None;
    erased(Box::new(move || held = Some(run(held.take()))));
}

fn erased(mut run: Box<dyn FnMut()>) {
    Effect::new(move |_| {
        unsubscribe_on_cleanup();
        run();
    });
}

/// Runs as soon as a signal that it read is written, until the clean-up. Make it inside an effect.
pub(crate) fn immediate_effect(run: impl Fn() + Send + Sync + 'static) {
    let effect = ImmediateEffect::new(run);
    on_cleanup(move || {
        let subscriber = effect.to_any_subscriber();
        subscriber.clear_sources(&subscriber);
    });
}

/// Call it first thing in an effect or memo. Leptos leaves a dropped one on the lists of the signals
/// that it read, so those lists would grow with every card shown.
pub(crate) fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}
