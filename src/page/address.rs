//! The address bar.

use leptos::prelude::*;
use leptos_snake::{Driver, Link, SnakeContext};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::UrlSearchParams;

/// `on_progress` hears the percentage of a long replay that has been checked.
pub async fn read(on_progress: impl Fn(u32)) -> Link {
    let show_progress = async |percent| {
        on_progress(percent);
        gloo_timers::future::TimeoutFuture::new(0).await;
    };
    Link::read_with_progress(&pairs(), &location().href().unwrap_or_default(), show_progress).await
}

/// This page with no query or fragment.
pub fn base() -> String {
    location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Keeps the address and the game in step, so that a reload gives the game that is on the board.
#[component]
pub fn FollowAddress(is_from_a_link: bool) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    // A replay pasted into this tab changes only the fragment, which does not load the page.
    window_event_listener(leptos::ev::hashchange, |_| location().reload().unwrap_or(()));

    let on_the_board = Memo::new(move |_| (game.setup(), game.driver().get() == Driver::Replay));
    let rewrite = move |_: &_, _: Option<&_>, _| {
        let address = context.own_link(&game.setup()?.to_query())?;
        window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
    };
    if is_from_a_link {
        Effect::watch(move || on_the_board.get(), rewrite, false);
    }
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
