//! The 404 page, tested in wasm with the game nested inside it.
#![cfg(target_arch = "wasm32")]

use axum_host::NotFound;
use leptos_snake::testing::TestPage;
use leptos_snake::{Direction, Position};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
async fn eating_scores_a_point() {
    let position = Position::new([(3, 0), (2, 0)], Direction::Right).food((4, 0));
    let page = TestPage::mount_at(position, NotFound).await;
    page.press("Space").await;
    page.step().await;
    assert_eq!(page.attribute("data-score"), "1");
    assert!(page.board().contains("oo@"));
}
