//! The words and formats that a game uses.

use leptos::html::Div;
use leptos::prelude::*;

use super::use_page_language::use_page_language;
use crate::browser::intl;
use crate::i18n::{Language, Strings};
use crate::state::Choices;

pub(crate) fn use_strings(choices: Choices, root: NodeRef<Div>, standalone: bool) -> Memo<&'static Strings> {
    let page_language = use_page_language(root, standalone);
    Memo::new(move |_| choices.strings(page_language.get()))
}

/// Only a browser knows a host's language, so the first render always has a point.
pub(crate) fn use_decimal_mark(strings: Memo<&'static Strings>) -> ReadSignal<char> {
    let (mark, set_mark) = signal('.');
    Effect::new(move |_| {
        let tag = strings.get().tag;
        // The built-in languages write a point, and asking makes the browser load its number formats.
        let is_built_in = Language::ALL.iter().any(|language| language.strings().tag == tag);
        set_mark.set(if is_built_in { '.' } else { intl::decimal_mark(tag).unwrap_or('.') });
    });
    mark
}
