//! Whether anyone can see an element, and wants to see it move.

use gloo_events::EventListener;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, IntersectionObserver, IntersectionObserverEntry};

use super::effect::effect;

/// Whether the visitor has asked for reduced motion.
pub(crate) fn prefers_less_motion() -> Signal<bool> {
    let prefers = RwSignal::new(false);
    effect(move |_| {
        let query = window().match_media("(prefers-reduced-motion: reduce)").ok()??;
        Some(mirror(prefers, &query.clone(), "change", move || query.matches()))
    });
    prefers.into()
}

/// Whether `element` is on screen in a visible tab.
pub(crate) fn is_seen(element: NodeRef<Div>) -> Signal<bool> {
    let (on_screen, hidden) = (RwSignal::new(false), RwSignal::new(false));
    effect(move |_| {
        let watch = ScreenWatch::new(&element.get()?.into(), on_screen);
        Some((watch, mirror(hidden, &document(), "visibilitychange", || document().hidden())))
    });
    Signal::derive(move || on_screen.get() && !hidden.get())
}

/// Keeps `signal` equal to `read`, now and after every `event`.
fn mirror(
    signal: RwSignal<bool>,
    target: &EventTarget,
    event: &'static str,
    read: impl Fn() -> bool + 'static,
) -> EventListener {
    signal.set(read());
    EventListener::new(target, event, move |_| {
        signal.try_set(read());
    })
}

struct ScreenWatch {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(js_sys::Array)>,
}

impl ScreenWatch {
    fn new(element: &web_sys::Element, on_screen: RwSignal<bool>) -> Option<Self> {
        let callback = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
            on_screen.try_set(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        });
        let observer = IntersectionObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for ScreenWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
