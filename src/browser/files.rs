//! Files that the player saves and opens.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

/// Offers `text` as a download. Returns its address, which holds the text until it is revoked.
pub(crate) fn download(name: &str, text: &str) -> Result<String, JsValue> {
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Ok(address)
}

/// At most `most` bytes from the start of `file`.
pub(crate) async fn read(file: &File, most: usize) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_i32_and_i32(0, most as i32)?;
    Ok(Uint8Array::new(&start.array_buffer().await?).to_vec())
}
