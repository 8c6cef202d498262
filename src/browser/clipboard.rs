//! The clipboard.

use leptos::prelude::window;

/// Whether the text was copied. A page served over plain HTTP has no clipboard.
pub(crate) async fn copy(text: &str) -> bool {
    window().is_secure_context() && window().navigator().clipboard().write_text(text).await.is_ok()
}
