//! `SnakeHelp`, `SnakeScores`, `SnakeAutopilot` and `SnakeAttract`.

use leptos::prelude::*;
use leptos_snake::testing::{Role, TestPage};
use leptos_snake::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{eat, scene, until};

#[wasm_bindgen_test]
async fn help_pauses_and_names_the_keys_and_modes() {
    let page = TestPage::mount(|| view! { <SnakeGame><SnakeHelp/></SnakeGame> }).await;
    page.press("Space").await;
    page.click("How to play").await;
    let text = page.text_of("dialog[open]");
    assert!(text.contains("Space · P") && text.contains("Marathon"), "{text}");
    assert_eq!(page.attribute("data-status"), "paused");
}

#[wasm_bindgen_test]
async fn a_part_outside_a_game_shows_nothing() {
    assert_eq!(TestPage::mount(|| view! { <SnakeHelp/> <SnakeAttract/> }).await.element().child_element_count(), 0);
}

#[wasm_bindgen_test]
async fn scores_list_a_game_with_its_replay_until_it_is_erased() {
    let game =
        || view! { <SnakeGame mode=Mode::Retro seed=3_u64 storage_key="a" link_base="/"><SnakeScores/></SnakeGame> };
    let page = TestPage::mount(game).await;
    eat(&page, 2).await;
    page.advance(20_000).await;
    let page = page.reload(game).await;
    page.click("Scores").await;
    assert!(page.text_of(".snake-played").starts_with("2Retro"));
    let link = page.control(Role::Link, "Watch").get_attribute("href").unwrap();
    assert_eq!(verify(&link).unwrap().score, 2);
    for _ in 0..2 {
        page.click("Erase everything stored").await;
    }
    assert!(page.text().contains("Finish a game"));
    assert_eq!(page.reload(game).await.text_of(".snake-best"), "Best 0");
}

#[wasm_bindgen_test]
async fn the_autopilot_takes_over_fast_forwards_and_hands_back() {
    let page = TestPage::mount(|| view! { <SnakeGame mode=Mode::Retro><SnakeAutopilot/></SnakeGame> }).await;
    let game = page.controller();
    page.click("Autopilot").await;
    page.click("Fast-forward").await;
    page.advance(300).await;
    assert!(scene(game).moves() > 500);
    page.click("Autopilot").await;
    assert_eq!(untrack(|| (game.driver().get(), game.status().get())), (Driver::Player, Status::Paused));
}

/// A demo on a small board, and how often the host has heard from it.
async fn demo() -> (TestPage, RwSignal<u32>) {
    let (rules, heard) = (Mode::Arcade.builder().width(6).height(4).build().unwrap(), RwSignal::new(0));
    let hear = move || *heard.write() += 1;
    let page = TestPage::mount(move || {
        view! {
            <div style="position: fixed; top: 0; width: 400px">
                <SnakeGame
                    rules
                    storage_key="demo"
                    on_start=hear
                    on_pause=hear
                    on_food=move |_: u32| hear()
                    on_win=move |_: Summary| hear()
                >
                    <SnakeAttract/> <SnakeScores/>
                </SnakeGame>
            </div>
        }
    })
    .await;
    until("the demo runs", || page.attribute("data-status") == "running").await;
    (page, heard)
}

#[wasm_bindgen_test]
async fn a_demo_plays_again_and_again_unheard() {
    let (page, heard) = demo().await;
    while page.attribute("data-status") == "running" {
        page.step().await;
    }
    assert_eq!(page.attribute("data-status"), "won");
    page.advance(3000).await;
    assert_eq!((page.attribute("data-status"), heard.get_untracked()), ("running".into(), 0));
}

#[wasm_bindgen_test]
async fn a_visitor_takes_over_with_a_game_of_their_own_and_the_demo_is_not_stored() {
    let (page, heard) = demo().await;
    page.advance(3000).await;
    assert_ne!(page.attribute("data-score"), "0");
    page.click("Play").await;
    assert_eq!((page.controller().driver().get_untracked(), heard.get_untracked()), (Driver::Player, 1));
    assert_eq!(page.attribute("data-score"), "0");
    page.click("Scores").await;
    assert!(page.find(".snake-played").is_none());
}

#[wasm_bindgen_test]
async fn a_demo_goes_on_past_a_dialog_with_a_cue_to_play() {
    let (page, _) = demo().await;
    page.click("Scores").await;
    page.click("Close").await;
    assert_eq!([page.attribute("data-status"), page.text_of(".snake-prompt button")], ["running", "Play"]);
}
