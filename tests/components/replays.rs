//! `SnakeReplay` and `SnakeShare`.

use leptos::prelude::*;
use leptos_snake::testing::{Role, TestPage, settle};
use leptos_snake::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::common::about_to_eat;
use crate::{mount, mount_with, scene, shown_link, value_of};

/// Straight ahead for `moves`.
async fn straight_run(moves: u32) -> Record {
    let (page, game) = mount(Setup::new(Mode::Retro).seed(1)).await;
    game.play();
    page.advance(moves * 300).await;
    Record::clone(&game.summary().unwrap().record)
}

async fn view(record: Record) -> (TestPage, SnakeController) {
    mount_with(Mode::Arcade, |controller| {
        controller.watch(record);
        view! { <SnakeGame controller link_base="/play?ref=blog"><SnakeReplay/></SnakeGame> }
    })
    .await
}

#[wasm_bindgen_test]
async fn the_viewer_steps_seeks_and_changes_speed() {
    let (page, game) = view(straight_run(12).await).await;
    page.fill("Replay", "5").await;
    page.click("Step back").await;
    page.press("ArrowLeft").await;
    assert_eq!(scene(game).moves(), 3);
    page.select("Speed", "2×").await;
    page.click("Resume").await;
    page.advance(600).await;
    assert_eq!(value_of(&page.control(Role::Slider, "Replay")), "7");
}

#[wasm_bindgen_test]
async fn beat_this_is_a_whole_address_for_the_game_now_on_show() {
    let second = straight_run(4).await;
    let (page, game) = view(straight_run(9).await).await;
    game.watch(second.clone());
    settle().await;
    let expected =
        format!("{}/play?ref=blog&beat=on#replay={}", location().origin().unwrap(), second.encode().unwrap());
    assert_eq!(page.control(Role::Link, "Beat this").get_attribute("href"), Some(expected));
}

#[wasm_bindgen_test]
async fn a_new_game_leaves_the_replay() {
    let (page, game) = view(straight_run(9).await).await;
    game.new_game();
    settle().await;
    assert_eq!([page.attribute("data-status"), page.attribute("data-mode")], ["ready", "arcade"]);
    assert_eq!((game.driver().get_untracked(), page.find("[type=range]")), (Driver::Player, None));
}

#[wasm_bindgen_test]
async fn a_won_replay_ends_as_won_says_so_and_plays_again() {
    for keeps_going in [false, true] {
        let (page, played) = mount(Setup::new(Mode::Classic).position(about_to_eat(31, 69)).unwrap()).await;
        page.press("ArrowRight").await;
        if keeps_going {
            played.dispatch(Command::KeepGoing);
        }
        let (page, game) = view(Record::clone(&played.summary().unwrap().record)).await;
        let (ends, listener) = (ArcRwSignal::new(0), Owner::new());
        let count = ends.clone();
        listener.with(|| game.subscribe(move |event| *count.write() += u32::from(*event == Event::ReplayEnded)));
        game.play();
        page.step().await;
        assert_eq!((page.attribute("data-status"), ends.get_untracked()), ("won".into(), 1));
        page.click("Play").await;
        assert_eq!((page.attribute("data-status"), scene(game).moves()), ("running".into(), 0));
    }
}

#[wasm_bindgen_test]
async fn share_gives_a_link_that_verifies() {
    let page = TestPage::mount(|| {
        view! { <SnakeGame mode=Mode::Retro link_base="/play?ref=blog" result_actions=|| view! { <SnakeShare/> }/> }
    })
    .await;
    page.press("ArrowUp").await;
    page.advance(3000).await;
    page.click("Share").await;
    let link = shown_link(&page).await;
    assert!(link.starts_with(&format!("{}/play?ref=blog#replay=", location().origin().unwrap())), "{link}");
    assert_eq!(verify(&link).ok(), page.controller().summary());
}

#[wasm_bindgen_test]
async fn a_game_that_the_autopilot_played_is_marked_from_its_first_move() {
    let (page, game) = mount(Mode::Retro).await;
    page.press("ArrowDown").await;
    game.hand_over(Autopilot::new());
    page.step().await;
    assert_eq!(view(Record::clone(&game.summary().unwrap().record)).await.0.text_of(".snake-goals"), "ReplayAutopilot");
}
