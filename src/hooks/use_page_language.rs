//! The language that surrounds a game.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit, Node};

use crate::browser::dom;
use crate::i18n::Language;

/// An embedded game follows the `lang` around it. The standalone page sets its own `lang`, and so
/// follows the browser.
pub(super) fn use_page_language(root: NodeRef<Div>, standalone: bool) -> ReadSignal<Language> {
    let (language, set_language) = signal(Language::default());
    Effect::new(move |_| {
        let root = root.get()?;
        if standalone {
            set_language.set(browser_language());
            return None;
        }
        let element = root.clone();
        let update = move || _ = set_language.try_set(language_around(&element));
        update();
        LangObserver::new(&root, update)
    });
    language
}

/// The first of the visitor's languages that is built in.
fn browser_language() -> Language {
    window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

fn language_around(element: &Element) -> Language {
    dom::lang_around(element).map_or_else(browser_language, |tag| Language::from_tag(&tag).unwrap_or_default())
}

/// Reports any change to a `lang` attribute until it is dropped.
struct LangObserver {
    observer: MutationObserver,
    _callback: Closure<dyn Fn()>,
}

impl LangObserver {
    fn new(element: &Element, on_change: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(on_change);
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_subtree(true);
        options.set_attribute_filter(&js_sys::Array::of1(&"lang".into()));
        for tree in [Node::from(document()), element.get_root_node()] {
            observer.observe_with_options(&tree, &options).ok()?;
        }
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for LangObserver {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
