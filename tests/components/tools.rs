//! The testing tools themselves. The first three tests are as a host would write them.

use leptos::prelude::*;
use leptos_snake::testing::{Role, TestPage};
use leptos_snake::{Direction, Mode, Position, SnakeGame, SnakeSettings};
use wasm_bindgen_test::wasm_bindgen_test;

#[component]
fn Shop() -> impl IntoView {
    let score = RwSignal::new(0);
    view! {
        <SnakeGame mode=Mode::Retro storage_key="shop" on_food=move |now: u32| score.set(now)>
            <SnakeSettings/>
        </SnakeGame>
        <Show when=move || { score.get() >= 5 }>"Your coupon is SNAKE5"</Show>
    }
}

#[wasm_bindgen_test]
async fn a_coupon_appears_at_five() {
    let five_foods_ahead = (1..=5).fold(Position::new([(0, 0)], Direction::Right), |start, x| start.food((x, 0)));
    let page = TestPage::mount_at(five_foods_ahead, Shop).await;
    page.click("Play").await;
    page.advance(4 * 300).await;
    assert!(!page.text().contains("SNAKE5"));
    page.step().await;
    assert!(page.text().contains("SNAKE5"));
}

#[wasm_bindgen_test]
async fn a_swipe_turns() {
    let page = TestPage::mount(Shop).await;
    page.click("Play").await;
    page.swipe(Direction::Down).await;
    page.step().await;
    assert_eq!(page.controller().snake().get_untracked()[0], (3, 3).into());
}

#[wasm_bindgen_test]
async fn settings_change_the_mode() {
    let page = TestPage::mount(Shop).await;
    page.click("Settings").await;
    page.select("Mode", "Arcade").await;
    assert_eq!(page.controller().rules().get_untracked().mode(), Mode::Arcade);
}

#[wasm_bindgen_test]
async fn each_page_starts_with_empty_storage() {
    for _ in 0..2 {
        let page = TestPage::mount(Shop).await;
        assert_eq!(page.attribute("data-status"), "ready");
        page.press("ArrowDown").await;
    }
}

#[wasm_bindgen_test]
async fn a_hosts_own_controls_are_found_by_their_labels() {
    let (name, size) = (RwSignal::new(String::new()), RwSignal::new("Small".to_owned()));
    let page = TestPage::mount(move || {
        view! {
            <label for="name">"Your name"</label>
            <input id="name" bind:value=name/>
            <label>"Size " <select bind:value=size><option>"Small"</option><option>"Large"</option></select></label>
        }
    })
    .await;
    page.fill("Your name", "Sid").await;
    page.select("Size", "Large").await;
    assert_eq!([name.get_untracked(), size.get_untracked()], ["Sid", "Large"]);
    assert_eq!(page.control(Role::Textbox, "Your name").id(), "name");
}

#[wasm_bindgen_test]
#[should_panic(expected = "the position does not fit the game: (50, 2) is off the board")]
async fn a_position_that_does_not_fit_fails_at_once() {
    TestPage::mount_at(Position::new([(50, 2)], Direction::Up), Shop).await;
}

#[wasm_bindgen_test]
#[should_panic(expected = "“Spacebar” is not the code of a key; codes look like Space, ArrowUp, Escape and KeyR\n....")]
async fn an_unknown_key_is_named_above_the_board() {
    TestPage::mount(Shop).await.press("Spacebar").await;
}

#[wasm_bindgen_test]
#[should_panic(expected = "panicked at tests/components/tools.rs")]
async fn a_failed_action_points_at_the_callers_line() {
    TestPage::mount(Shop).await.select("Nothing", "at all").await;
}

#[wasm_bindgen_test]
#[should_panic(expected = "panicked at tests/components/tools.rs")]
async fn a_failed_mount_points_at_the_callers_line() {
    TestPage::mount_at(Position::new([(50, 2)], Direction::Up), Shop).await;
}

#[wasm_bindgen_test]
#[should_panic(expected = "is named “Options”; there are [\"Step mode\", \"Play\"")]
async fn a_missing_control_lists_those_that_there_are() {
    TestPage::mount(Shop).await.click("Options").await;
}

#[wasm_bindgen_test]
#[should_panic(expected = "“Hidden” is hidden, disabled, folded away or behind a dialog")]
async fn a_control_out_of_reach_says_so() {
    TestPage::mount(|| view! { <details><summary>"More"</summary><button>"Hidden"</button></details> })
        .await
        .click("Hidden")
        .await;
}
