//! Constructed style sheets, which a strict Content-Security-Policy allows.

use std::cell::RefCell;

use leptos::prelude::document;
use web_sys::CssStyleSheet;

thread_local! {
    static ADOPTED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Adds `css` to the document, once however many games ask.
pub(crate) fn adopt(css: &'static str) {
    ADOPTED.with_borrow_mut(|adopted| {
        if !adopted.contains(&css)
            && let Ok(sheet) = CssStyleSheet::new()
            && sheet.replace_sync(css).is_ok()
        {
            document().adopted_style_sheets().push(&sheet);
            adopted.push(css);
        }
    });
}
