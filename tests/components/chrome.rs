//! What a host's own chrome can read and do.

use leptos::prelude::*;
use leptos_snake::testing::{TestPage, settle};
use leptos_snake::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::common::about_to_eat;
use crate::{mount, mount_with, scene};

#[wasm_bindgen_test]
async fn signals_follow_a_game_from_its_level_up_to_its_end() {
    let (page, game) = mount(Setup::new(Mode::Classic).seed(1).position(about_to_eat(31, 9)).unwrap()).await;
    let figures =
        move || untrack(|| (game.length().get(), game.interval().get(), game.banner().get().map(|up| up.level)));
    assert_eq!(figures(), (9, 300, None));
    page.press("ArrowRight").await;
    assert_eq!(figures(), (10, 250, Some(2)));
    game.pause();
    game.dispatch(Command::PlayAfterCountdown);
    assert_eq!(untrack(|| (game.countdown().get(), game.is_going().get())), (Some(3), true));
    page.press("ArrowUp").await;
    page.step().await;
    assert_eq!(game.ending().get_untracked(), Some(Ending::Crashed(Obstacle::Edge)));
    page.click("See the board").await;
    assert!(game.is_dismissed().get_untracked());
}

#[wasm_bindgen_test]
async fn a_plain_move_wakes_only_what_reads_the_snake() {
    let runs = RwSignal::new([0; 3]);
    let position = Position::new([(3, 2), (2, 2)], Direction::Right).food((9, 9));
    let (page, _) = mount_with(Setup::new(Mode::Retro).position(position).unwrap(), move |game| {
        let count = move |place: usize| runs.update_untracked(|runs| runs[place] += 1);
        Effect::watch(move || game.snake().track(), move |_, _, _| count(0), false);
        Effect::watch(move || game.food().track(), move |_, _, _| count(1), false);
        Effect::watch(
            move || (game.score().get(), game.length().get(), game.best().get()),
            move |_, _, _| count(2),
            false,
        );
        view! { <SnakeBoard controller=game/> }
    })
    .await;
    page.press("Space").await;
    runs.set([0; 3]);
    for _ in 0..5 {
        page.step().await;
    }
    assert_eq!(runs.get_untracked(), [5, 0, 0]);
}

#[wasm_bindgen_test]
async fn the_driver_says_who_is_playing() {
    let (page, game) = mount(Mode::Retro).await;
    let mut drivers = vec![game.driver().get_untracked()];
    game.hand_over(Autopilot::new());
    game.play();
    page.step().await;
    drivers.push(game.driver().get_untracked());
    game.watch(Record::clone(&game.summary().unwrap().record));
    drivers.push(game.driver().get_untracked());
    assert_eq!(drivers, [Driver::Player, Driver::Pilot, Driver::Replay]);
}

#[wasm_bindgen_test]
async fn the_controller_can_ask_for_focus_before_or_after_mounting() {
    let (page, game) = mount_with(Mode::Retro, |controller| {
        controller.focus();
        view! { <input/> <SnakeBoard controller/> }
    })
    .await;
    assert_eq!(document().active_element(), page.find(".snake-game").map(Into::into));
    page.find("input").unwrap().focus().unwrap();
    game.focus();
    settle().await;
    assert_eq!(document().active_element(), page.find(".snake-game").map(Into::into));
}

#[wasm_bindgen_test]
async fn a_bare_board_keeps_a_best_and_an_unfinished_game() {
    let board = || {
        let controller = SnakeController::new(Setup::new(Mode::Retro).seed(3));
        view! { <SnakeBoard controller storage_key="board"/> }
    };
    let page = TestPage::mount(board).await;
    let game = page.controller();
    assert_eq!(game.best().get_untracked(), Some(0));
    crate::eat(&page, 2).await;
    page.advance(20_000).await;
    assert_eq!(untrack(|| (game.best().get(), game.is_new_best().get())), (Some(2), true));
    page.press("KeyR").await;
    page.press("ArrowDown").await;
    let page = page.reload(board).await;
    assert_eq!((page.controller().best().get_untracked(), page.attribute("data-status")), (Some(2), "paused".into()));
}

#[component]
fn SoundLabel() -> impl IntoView {
    let context = SnakeContext::find().unwrap();
    view! { <button on:click=move |_| context.set_sound(!context.sound())>{move || if context.sound() { "On" } else { "Off" }}</button> }
}

#[wasm_bindgen_test]
async fn a_bare_board_takes_sound_and_remembers_the_players_choice() {
    let board = || view! { <SnakeBoard sound=true storage_key="board"><SoundLabel/></SnakeBoard> };
    let page = TestPage::mount(board).await;
    page.click("On").await;
    assert_eq!(page.reload(board).await.text_of("button"), "Off");
}

#[wasm_bindgen_test]
async fn a_second_board_leaves_step_mode_alone() {
    let (page, game) =
        mount_with(Mode::Retro, |controller| view! { <SnakeGame controller step_mode=true/> <SnakeBoard controller/> })
            .await;
    page.press("ArrowDown").await;
    page.advance(3000).await;
    assert_eq!((game.step_mode().get_untracked(), scene(game).moves()), (true, 1));
    page.click("Leave step mode").await;
    page.advance(300).await;
    assert_eq!(scene(game).moves(), 2);
}
