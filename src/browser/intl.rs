//! What the browser knows of a language. A host's tag may be malformed, and then the answer is `None`.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

// js-sys binds these without `catch`, and a malformed tag makes them throw.
#[wasm_bindgen]
extern "C" {
    type Localizable;

    #[wasm_bindgen(method, catch, js_name = toLocaleString)]
    fn to_locale_string(this: &Localizable, tag: &str) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = toLocaleDateString)]
    fn to_locale_date_string(this: &Localizable, tag: &str) -> Result<String, JsValue>;

    #[wasm_bindgen(js_namespace = Intl)]
    type DisplayNames;

    #[wasm_bindgen(constructor, catch, js_namespace = Intl)]
    fn new(tags: &Array, options: &Object) -> Result<DisplayNames, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn of(this: &DisplayNames, tag: &str) -> Result<String, JsValue>;
}

/// What stands between the whole part of a number and its fraction.
pub(crate) fn decimal_mark(tag: &str) -> Option<char> {
    JsValue::from(1.5).unchecked_ref::<Localizable>().to_locale_string(tag).ok()?.chars().nth(1)
}

/// The day of a moment given in milliseconds since 1970.
pub(crate) fn date(milliseconds: u64, tag: &str) -> Option<String> {
    js_sys::Date::new(&(milliseconds as f64).into()).unchecked_ref::<Localizable>().to_locale_date_string(tag).ok()
}

/// What a language calls itself.
pub(crate) fn language_name(tag: &str) -> Option<String> {
    let options = Object::new();
    Reflect::set(&options, &"type".into(), &"language".into()).ok()?;
    DisplayNames::new(&Array::of1(&tag.into()), &options).ok()?.of(tag).ok()
}
