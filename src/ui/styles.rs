//! Gets the style sheets on to the page, with nothing for a host to link.

use leptos::nonce::use_nonce;
use leptos::prelude::*;

use crate::browser::effect::effect;
use crate::browser::sheets;

/// What every board needs.
pub(super) const BOARD: &str = concat!(
    include_str!("../../style/themes.css"),
    include_str!("../../style/frame.css"),
    include_str!("../../style/cells.css"),
    include_str!("../../style/glide.css"),
);
pub(super) const CHROME: &str =
    concat!(include_str!("../../style/chrome.css"), include_str!("../../style/standalone.css"));
pub(super) const PARTS: &str = include_str!("../../style/parts.css");

const ON_SERVER: bool = cfg!(any(feature = "ssr", not(target_arch = "wasm32")));

/// The client adopts `css`. The server writes it out, with `server_only` after it, inside a
/// wrapper whose content hydration leaves alone.
pub(super) fn styles(css: &'static str, server_only: &dyn Fn() -> String) -> AnyView {
    effect(move |_| sheets::adopt(css));
    let html = ON_SERVER.then(|| {
        let nonce = use_nonce().map(|nonce| format!(" nonce=\"{nonce}\"")).unwrap_or_default();
        format!("<style{nonce}>{css}{}</style>", server_only())
    });
    view! { <span hidden inner_html=html></span> }.into_any()
}
