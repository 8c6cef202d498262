//! The components, in a real browser, on the tools that hosts get.
#![cfg(all(target_arch = "wasm32", feature = "csr"))]

mod board;
mod chrome;
#[path = "../common/mod.rs"]
mod common;
mod guest;
mod hosts;
mod language;
mod memory;
mod parts;
mod play;
mod replays;
mod saves;
mod settings;
mod sprites;
mod surface;
mod tools;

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

/// A property's value as the browser works it out for the first element that matches `selector`.
fn css(page: &TestPage, selector: &str, property: &str) -> String {
    let style = window().get_computed_style(&page.find(selector).unwrap()).unwrap().unwrap();
    style.get_property_value(property).unwrap()
}

/// Waits in real time for something that the browser reports in a task of its own.
async fn until(what: &str, is_so: impl Fn() -> bool) {
    for _ in 0..300 {
        if is_so() {
            return;
        }
        next_task(10).await;
    }
    panic!("never so: {what}");
}

async fn next_task(milliseconds: i32) {
    let wait = js_sys::Promise::new(&mut |resolve, _| {
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds).unwrap();
    });
    wait.await.unwrap();
}

/// Steers with keys until the score is at least `score`.
async fn eat(page: &TestPage, score: u32) {
    let game = page.controller();
    while scene(game).score() < score {
        let has_started = page.attribute("data-status") != "ready";
        page.press(&format!("Arrow{:?}", common::greedy(&scene(game)))).await;
        if has_started {
            page.step().await;
        }
        assert_eq!(scene(game).ending(), None);
    }
}

fn value_of(control: &web_sys::HtmlElement) -> String {
    js_sys::Reflect::get(control, &"value".into()).unwrap().as_string().unwrap()
}

/// The link that a copying button shows once the clipboard has answered.
async fn shown_link(page: &TestPage) -> String {
    until("a link shows", || page.find("input[type=url]").is_some()).await;
    value_of(&page.find("input[type=url]").unwrap())
}
