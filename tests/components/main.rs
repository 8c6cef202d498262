//! The components, in a real browser, on the tools that hosts get.
#![cfg(all(target_arch = "wasm32", feature = "csr"))]

mod board;
#[path = "../common/mod.rs"]
mod common;
mod guest;
mod memory;
mod play;
mod surface;

use leptos::prelude::*;
use leptos_snake::testing::TestPage;
use leptos_snake::{Scene, Setup, SnakeController, SnakeGame};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Mounts whatever `view` makes of a new controller.
async fn mount_with<V: IntoView + 'static>(
    setup: impl Into<Setup>,
    view: impl FnOnce(SnakeController) -> V + 'static,
) -> (TestPage, SnakeController) {
    let (setup, (sender, receiver)) = (setup.into(), std::sync::mpsc::channel());
    let page = TestPage::mount(move || {
        let game = SnakeController::new(setup);
        sender.send(game).unwrap();
        view(game)
    })
    .await;
    (page, receiver.recv().unwrap())
}

async fn mount(setup: impl Into<Setup>) -> (TestPage, SnakeController) {
    mount_with(setup, |controller| view! { <SnakeGame controller/> }).await
}

fn scene(game: SnakeController) -> Scene {
    untrack(|| game.with_scene(Scene::clone)).unwrap()
}

fn text(page: &TestPage, selector: &str) -> String {
    page.find(selector).and_then(|element| element.text_content()).unwrap_or_default()
}
