//! Levels, endings and the clock.

use leptos::prelude::*;
use leptos_snake::testing::{TestPage, settle};
use leptos_snake::{Command, Direction, Mode, Position, Setup, SnakeGame};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::common::about_to_eat;
use crate::{mount, scene};

async fn classic_reaching(length: usize) -> (TestPage, leptos_snake::SnakeController) {
    let (page, game) = mount(Setup::new(Mode::Classic).seed(1).position(about_to_eat(31, length - 1)).unwrap()).await;
    page.press("Space").await;
    page.step().await;
    (page, game)
}

#[wasm_bindgen_test]
async fn a_level_brings_a_shorter_interval_and_a_banner_while_play_goes_on() {
    let (page, game) = classic_reaching(10).await;
    assert_eq!(["data-level", "data-interval", "data-score"].map(|name| page.attribute(name)), ["2", "250", "100"]);
    page.advance(1999).await;
    assert_eq!((page.text_of(".snake-banner"), scene(game).moves()), ("Level 2 · faster!".into(), 8));
    page.advance(1).await;
    assert_eq!((page.text_of(".snake-banner"), scene(game).moves()), (String::new(), 9));
}

#[wasm_bindgen_test]
async fn a_level_at_top_speed_says_so() {
    assert_eq!(classic_reaching(60).await.0.text_of(".snake-banner"), "Level 7 · top speed");
}

#[wasm_bindgen_test]
async fn length_seventy_shows_only_the_win_and_can_keep_going() {
    let (page, game) = classic_reaching(70).await;
    assert_eq!((page.attribute("data-status"), page.text_of(".snake-banner")), ("won".into(), String::new()));
    page.find(".snake-result .snake-primary").unwrap().click();
    page.step().await;
    assert_eq!((page.attribute("data-status"), scene(game).moves()), ("running".into(), 2));
}

#[wasm_bindgen_test]
async fn restarts_and_pauses_give_no_free_moves() {
    let (page, game) = mount(Mode::Retro).await;
    for key in ["KeyR", "Space"].repeat(20).into_iter().chain(["KeyP"; 40]) {
        page.press(key).await;
        page.advance(100).await;
    }
    page.advance(199).await;
    assert_eq!(scene(game).moves(), 0);
    page.advance(601).await;
    assert_eq!(scene(game).moves(), 3);
}

#[wasm_bindgen_test]
async fn a_countdown_is_paused_and_then_gives_a_whole_interval() {
    let (page, game) = mount(Mode::Retro).await;
    for command in [Command::Play, Command::Pause, Command::PlayAfterCountdown] {
        game.dispatch(command);
    }
    page.advance(1499).await;
    assert_eq!((page.attribute("data-status"), page.text_of(".snake-countdown")), ("paused".into(), "1".into()));
    page.advance(300).await;
    assert_eq!((page.attribute("data-status"), scene(game).moves()), ("running".into(), 0));
}

#[wasm_bindgen_test]
async fn the_result_outlasts_mashing_and_can_be_dismissed() {
    let page =
        TestPage::mount_at(Position::new([(19, 0)], Direction::Right), || view! { <SnakeGame mode=Mode::Retro/> })
            .await;
    for key in ["ArrowRight", "Space", "ArrowUp", "Enter", "Escape"].repeat(3) {
        page.press(key).await;
        page.advance(150).await;
    }
    assert_eq!(page.text_of(".snake-result .snake-title"), "Game over");
    page.advance(500).await;
    page.press("Escape").await;
    assert_eq!((page.attribute("data-status"), page.find(".snake-result")), ("over".into(), None));
    page.press("Space").await;
    settle().await;
    assert_eq!(page.attribute("data-status"), "ready");
}
