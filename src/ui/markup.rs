//! Leptos's view builder with its types erased.
//!
//! `view!` gives every tree of elements a type of its own and compiles a renderer for each. Trees
//! built here share one, whether they render in a browser, on a server or by hydration.

use std::borrow::Cow;

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::ev::{self, EventDescriptor};
use leptos::html::{self, Custom};
use leptos::prelude::*;
use leptos::tachys::html::node_ref::node_ref;
use wasm_bindgen::JsCast;

use super::live::{Live, Text};
use crate::browser::effect::unsubscribe_on_cleanup;

pub(crate) type ElementRef = NodeRef<Custom<&'static str>>;

/// An element, or a group of siblings. It is boxed so that a chain of calls copies one pointer.
#[must_use]
pub(super) struct Markup(Box<Parts>);

#[derive(Default)]
struct Parts {
    /// The name and the class, which a group lacks.
    tag: Option<(&'static str, &'static str)>,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

pub(super) fn tag(name: &'static str, class: &'static str) -> Markup {
    Markup(Box::new(Parts { tag: Some((name, class)), ..Parts::default() }))
}

pub(super) fn div(class: &'static str) -> Markup {
    tag("div", class)
}

pub(super) fn span(class: &'static str) -> Markup {
    tag("span", class)
}

pub(super) fn p(class: &'static str) -> Markup {
    tag("p", class)
}

/// Siblings with no element around them.
pub(super) fn group() -> Markup {
    Markup(Box::default())
}

/// Built afresh whenever a signal that `build` reads changes.
pub(super) fn reactive(build: Live<Markup>) -> Markup {
    let view = move || {
        unsubscribe_on_cleanup();
        build.get().into_view()
    };
    group().view(view.into_any())
}

/// Built afresh whenever `key` changes, and for no other reason.
pub(super) fn keyed(key: Live<u32>, build: Live<Markup>) -> Markup {
    let key = ArcMemo::new(move |_| {
        unsubscribe_on_cleanup();
        key.get()
    });
    reactive(Live::new(move || {
        key.get();
        untrack(|| build.get())
    }))
}

/// Exists only while `is` holds.
pub(super) fn when(is: Live<bool>, build: impl Fn() -> Markup + Send + Sync + 'static) -> Markup {
    fn erased(is: Live<bool>, build: Live<Markup>) -> Markup {
        let key = is.clone();
        keyed(Live::new(move || key.get().into()), Live::new(move || if is.get() { build.get() } else { group() }))
    }
    erased(is, Live::new(build))
}

impl Markup {
    pub(super) fn attr(self, name: &'static str, value: impl Into<Text>) -> Self {
        self.attribute(custom_attribute(name, bind(value.into())).into_any_attr())
    }

    pub(super) fn on<E>(self, event: E, handler: impl Fn(&E::EventType) + 'static) -> Self
    where
        E: EventDescriptor<EventType: JsCast>,
    {
        self.listen(event.name(), Box::new(move |event| handler(event.unchecked_ref())))
    }

    pub(super) fn on_click(self, handler: impl Fn() + 'static) -> Self {
        self.on(ev::click, move |_| handler())
    }

    pub(super) fn node_ref(self, element: ElementRef) -> Self {
        self.attribute(node_ref(element).into_any_attr())
    }

    pub(super) fn text(self, text: Text) -> Self {
        self.view(bind(text).into_any())
    }

    pub(super) fn child(self, child: Self) -> Self {
        self.view(child.into_view())
    }

    pub(super) fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Adds a view made in any other way, such as a host's children.
    pub(super) fn view(mut self, view: AnyView) -> Self {
        self.0.children.push(view);
        self
    }

    pub(super) fn views(self, views: impl IntoIterator<Item = AnyView>) -> Self {
        views.into_iter().fold(self, Self::view)
    }

    pub(super) fn into_view(self) -> AnyView {
        let Parts { tag, attributes, children } = *self.0;
        match tag {
            None => children.into_any(),
            // A custom element would get a closing tag.
            Some(("input", class)) => html::input().class(class).add_any_attr(attributes).into_any(),
            Some((name, class)) => html::custom(name).class(class).add_any_attr(attributes).child(children).into_any(),
        }
    }

    fn listen(self, name: Cow<'static, str>, handler: Box<dyn FnMut(web_sys::Event)>) -> Self {
        self.attribute(ev::on(ev::Custom::new(name), handler).into_any_attr())
    }

    fn attribute(mut self, attribute: AnyAttribute) -> Self {
        self.0.attributes.push(attribute);
        self
    }
}

/// `text` in the form that a view takes.
pub(super) fn bind(text: Text) -> impl Fn() -> String + Send + Sync + 'static {
    move || {
        unsubscribe_on_cleanup();
        text.get()
    }
}
