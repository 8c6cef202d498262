//! Constructed style sheets, which a strict Content-Security-Policy allows.

use std::cell::RefCell;

use js_sys::Array;
use web_sys::CssStyleSheet;

thread_local! {
    /// Each text is parsed once, however many games and shadow roots use it.
    static SHEETS: RefCell<Vec<(&'static str, CssStyleSheet)>> = const { RefCell::new(Vec::new()) };
}

/// Adds `css` to the `adoptedStyleSheets` of a document or a shadow root, unless it is there.
pub(crate) fn adopt(css: &'static str, adopted: &Array) {
    if let Some(sheet) = sheet_for(css).filter(|sheet| !adopted.includes(sheet, 0)) {
        adopted.push(&sheet);
    }
}

fn sheet_for(css: &'static str) -> Option<CssStyleSheet> {
    SHEETS.with_borrow_mut(|sheets| {
        if let Some((_, sheet)) = sheets.iter().find(|(text, _)| *text == css) {
            return Some(sheet.clone());
        }
        let sheet = CssStyleSheet::new().ok()?;
        sheet.replace_sync(css).ok()?;
        sheets.push((css, sheet.clone()));
        Some(sheet)
    })
}
