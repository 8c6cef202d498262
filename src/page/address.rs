//! The address bar.

use leptos::prelude::*;
use leptos_snake::{Driver, Link, Setup, SnakeController};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::UrlSearchParams;

/// What a link says beside the rules, and so keeps when they change.
const KEPT_PARAMETERS: [&str; 4] = ["theme", "lang", "smooth", "step"];

pub fn read() -> Link {
    Link::read(&pairs(), &location().href().unwrap_or_default())
}

/// This page with no query or fragment.
pub fn base() -> String {
    location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().to_owned()
}

pub fn daily() -> String {
    format!("{}?daily={}", base(), String::from(js_sys::Date::new_0().to_iso_string().slice(0, 10)))
}

/// Keeps the address and the game in step. Returns whether the player has changed a link's rules.
pub fn follow(game: SnakeController, is_from_a_link: bool) -> ReadSignal<bool> {
    // A replay pasted into this tab changes only the fragment, which does not load the page.
    window_event_listener(leptos::ev::hashchange, |_| location().reload().unwrap_or(()));
    let (changed, set_changed) = signal(false);
    // A change of speed is still the link's game, and leaving its replay is not.
    let game_on_show = Memo::new(move |_| {
        (game.setup().map(|setup| setup.rules().at_any_speed()), game.driver().get() == Driver::Replay)
    });
    let on_change = move |_: &_, _: Option<&_>, _| {
        if let Some(setup) = game.setup().filter(|_| is_from_a_link) {
            set_changed.set(true);
            rewrite(&setup);
        }
    };
    Effect::watch(move || game_on_show.get(), on_change, false);
    changed
}

fn rewrite(setup: &Setup) -> Option<()> {
    let query = UrlSearchParams::new_with_str(&setup.to_query()).ok()?;
    for (name, value) in pairs() {
        if KEPT_PARAMETERS.iter().any(|kept| kept.eq_ignore_ascii_case(name.trim())) {
            query.append(&name, &value);
        }
    }
    let address = format!("?{}", String::from(query.to_string()));
    window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
}

fn pairs() -> Vec<(String, String)> {
    let Ok(query) = location().search().and_then(|search| UrlSearchParams::new_with_str(&search)) else {
        return Vec::new();
    };
    let pair = |entry: JsValue| {
        let entry: js_sys::Array = entry.unchecked_into();
        Some((entry.get(0).as_string()?, entry.get(1).as_string()?))
    };
    query.entries().into_iter().filter_map(|entry| pair(entry.ok()?)).collect()
}
