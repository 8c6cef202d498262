#![cfg(target_arch = "wasm32")]

use leptos::prelude::*;
use leptos_snake::testing::TestPage;
use leptos_snake::{Direction, Position, SnakeGame};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test::wasm_bindgen_test]
async fn the_game_is_styled_and_plays() {
    let page =
        TestPage::mount_at(Position::new([(3, 2)], Direction::Right).food((3, 3)), || view! { <SnakeGame/> }).await;
    page.press("ArrowDown").await;
    assert_eq!(page.attribute("data-score"), "20");
    let head = page.find(".is-head").unwrap();
    assert!(head.offset_width() > 0 && head.offset_width() == head.offset_height());
}
