//! Questions about elements, answered alike in the document and in an open shadow root.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, Node, ShadowRoot};

/// Whether `element` or one of its ancestors matches `selector`.
pub(crate) fn is_within(element: &Element, selector: &str) -> bool {
    matches!(element.closest(selector), Ok(Some(_)))
}

pub(crate) fn shadow_root_of(node: &Node) -> Option<ShadowRoot> {
    node.get_root_node().dyn_into().ok()
}

/// The element that `event` began at. Outside a shadow root, `target` names only the root's host.
pub(crate) fn origin(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

/// The element that has focus, inside any shadow roots.
pub(crate) fn focused_element() -> Option<Element> {
    std::iter::successors(document().active_element(), |host| host.shadow_root()?.active_element()).last()
}

/// The nearest `lang` attribute outside `element`.
pub(crate) fn lang_around(element: &Element) -> Option<String> {
    let outer = |inner: &Element| inner.parent_element().or_else(|| Some(shadow_root_of(inner)?.host()));
    std::iter::successors(outer(element), outer).find_map(|ancestor| ancestor.get_attribute("lang"))
}
