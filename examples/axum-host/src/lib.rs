//! A server-rendered site with the game on its 404 page.

use leptos::prelude::*;
use leptos_router::components::{A, Route, Router, Routes};
use leptos_router::path;
use leptos_snake::{Mode, SnakeGame, SnakeModePicker};

#[component]
pub fn App() -> impl IntoView {
    view! {
        <Router>
            <main>
                <Routes fallback=NotFound>
                    <Route path=path!("/") view=|| view! { <h1>"Home"</h1> <A href="/nowhere">"A broken link"</A> }/>
                </Routes>
            </main>
        </Router>
    }
}

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <h1>"Nothing here but a snake"</h1>
        <a href="/">"Home"</a>
        <SnakeGame mode=Mode::Retro>
            <SnakeModePicker/>
        </SnakeGame>
    }
}

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_body(App);
}
