//! The standalone site.

mod page;

use leptos::prelude::document;
use wasm_bindgen::JsCast;

fn main() {
    if let Some(main) = document().get_element_by_id("game") {
        leptos::mount::mount_to(main.unchecked_into(), page::Site).forget();
    }
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
}
