//! Gets the style sheets on to the page, with nothing for a host to link.

use leptos::html::Span;
use leptos::nonce::use_nonce;
use leptos::prelude::*;

use crate::browser::{dom, sheets};
use crate::engine::Board;

const PROPERTIES: &str = include_str!("../../style/properties.css");
const BOARD: &str = concat!(
    include_str!("../../style/themes.css"),
    include_str!("../../style/skins.css"),
    include_str!("../../style/frame.css"),
    include_str!("../../style/cells.css"),
    include_str!("../../style/lcd.css"),
    include_str!("../../style/sprites.css"),
);
pub(super) const CHROME: &str = concat!(
    include_str!("../../style/chrome.css"),
    include_str!("../../style/cards.css"),
    include_str!("../../style/sidebar.css"),
    include_str!("../../style/standalone.css"),
);
pub(super) const PARTS: &str = include_str!("../../style/parts.css");

/// What every board needs.
#[component]
pub(super) fn BoardStyles(board: Board) -> impl IntoView {
    // A browser ignores `@property` inside a shadow root.
    Effect::new(|_| sheets::adopt(PROPERTIES, &document().adopted_style_sheets()));
    // Until the page hydrates, this stands in for `use_style_properties`.
    let (width, height) = (board.width(), board.height());
    let server_only = cfg!(feature = "ssr").then(|| {
        format!(
            "{PROPERTIES}.snake-game[data-size=\"{width}x{height}\"]{{--snake-columns:{width};--snake-rows:{height}}}"
        )
    });
    view! { <StyleSheet css=BOARD server_only/> }
}

/// A browser adopts `css` into the document or shadow root around it. A server writes it out, inside
/// a wrapper whose content hydration leaves alone.
#[component]
pub(super) fn StyleSheet(css: &'static str, #[prop(optional_no_strip)] server_only: Option<String>) -> impl IntoView {
    let wrapper = NodeRef::<Span>::new();
    Effect::new(move |_| {
        let Some(wrapper) = wrapper.get() else { return };
        match dom::shadow_root_of(&wrapper) {
            Some(shadow_root) => sheets::adopt(css, &shadow_root.adopted_style_sheets()),
            None => sheets::adopt(css, &document().adopted_style_sheets()),
        }
    });
    let html = cfg!(feature = "ssr").then(|| {
        let nonce = use_nonce().map(|nonce| format!(" nonce=\"{nonce}\"")).unwrap_or_default();
        format!("<style{nonce}>{css}{}</style>", server_only.unwrap_or_default())
    });
    view! { <span hidden node_ref=wrapper inner_html=html></span> }
}
