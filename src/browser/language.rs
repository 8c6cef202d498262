//! The language that surrounds a game.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit};

use crate::i18n::Language;

/// The first of the visitor's languages that is built in.
pub(crate) fn of_browser() -> Language {
    window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

/// The language that the page declares around `element`, or the browser's if it declares none.
pub(crate) fn around(element: &Element) -> Language {
    let declared = element.parent_element().and_then(|parent| parent.closest("[lang]").ok()??.get_attribute("lang"));
    declared.map_or_else(of_browser, |tag| Language::from_tag(&tag).unwrap_or_default())
}

/// Reports any change to a `lang` attribute until it is dropped.
pub(crate) struct LangWatch {
    observer: MutationObserver,
    _callback: Closure<dyn Fn()>,
}

impl LangWatch {
    pub(crate) fn new(on_change: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(on_change);
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_subtree(true);
        options.set_attribute_filter(&js_sys::Array::of1(&"lang".into()));
        observer.observe_with_options(&document(), &options).ok()?;
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for LangWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
