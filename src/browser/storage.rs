//! `localStorage`, where even the getter can throw.

use leptos::prelude::window;
use web_sys::Storage;

use crate::saves::{Refused, Store, World};

pub(crate) const BROWSER: World =
    World { now: || js_sys::Date::now() as u64, random: || (js_sys::Math::random() * f64::from(u32::MAX)) as u32 };

pub(crate) struct LocalStorage;

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        storage()?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten()).collect()
    }
}
