//! Whether anyone can see an element, and wants to see it move.

use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, IntersectionObserver, IntersectionObserverEntry};

use super::effect::effect;

/// Reports whether the visitor asks for reduced motion, now and until the listener is dropped.
pub(crate) fn watch_reduced_motion(report: impl Fn(bool) + 'static) -> Option<EventListener> {
    let query = window().match_media("(prefers-reduced-motion: reduce)").ok()??;
    report(query.matches());
    Some(EventListener::new(&query.clone(), "change", move |_| report(query.matches())))
}

/// Whether the element that `find` gives is on screen in a visible tab.
pub(crate) fn is_seen(find: impl Fn() -> Option<HtmlElement> + 'static) -> Signal<bool> {
    let (on_screen, hidden) = (RwSignal::new(false), RwSignal::new(false));
    effect(move |_| {
        let watch = ScreenWatch::new(find()?.as_ref(), on_screen);
        hidden.set(document().hidden());
        let listener = EventListener::new(&document(), "visibilitychange", move |_| {
            hidden.try_set(document().hidden());
        });
        Some((watch, listener))
    });
    Signal::derive(move || on_screen.get() && !hidden.get())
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
