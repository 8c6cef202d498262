//! The standalone site.

mod page;

fn main() {
    leptos::mount::mount_to_body(page::Page);
    if let Some(loading) = leptos::prelude::document().get_element_by_id("loading") {
        loading.remove();
    }
}
