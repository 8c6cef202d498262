//! Conditional views.

use leptos::prelude::*;

/// `<Show>` with its types erased, so that it is compiled once rather than at every use.
#[component]
pub(super) fn When(is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || is.get()>{children()}</Show> }.into_any()
}
