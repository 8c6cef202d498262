//! The game takes nothing from its host and leaves nothing behind.

use leptos::prelude::*;
use leptos_snake::testing::{TestPage, settle};
use leptos_snake::{Direction, Mode, Position, SnakeController, SnakeGame, SnakeScores, SnakeSettings, Summary};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::common::about_to_eat;
use crate::mount;

fn stored_keys() -> u32 {
    window().local_storage().unwrap().unwrap().length().unwrap()
}

#[wasm_bindgen_test]
async fn it_takes_no_focus_title_or_storage() {
    let before = (document().active_element(), document().title(), stored_keys());
    let (page, game) = mount(Mode::Retro).await;
    game.play();
    page.advance(20_000).await;
    assert_eq!(page.attribute("data-status"), "over");
    assert_eq!((document().active_element(), document().title(), stored_keys()), before);
}

#[wasm_bindgen_test]
async fn games_on_one_page_keep_apart() {
    let page = TestPage::mount(|| view! { <SnakeGame/> <div id="other"><SnakeGame/></div> }).await;
    page.press("Space").await;
    assert_eq!(page.attribute("data-status"), "running");
    assert!(page.find("#other [data-status=ready]").is_some());
}

#[wasm_bindgen_test]
async fn unmounting_in_any_status_leaves_an_inert_controller() {
    let ways = [
        ("ready", 5, &[][..]),
        ("running", 9, &["ArrowRight"]),
        ("paused", 5, &["Space", "KeyP"]),
        ("over", 5, &["ArrowUp"]),
        ("won", 69, &["ArrowRight"]),
    ];
    for (status, length, keys) in ways {
        let (shown, handle) = (RwSignal::new(true), StoredValue::new(None));
        let game = move || {
            let controller = SnakeController::new(Mode::Classic);
            handle.set_value(Some(controller));
            view! { <SnakeGame controller><SnakeSettings/></SnakeGame> }
        };
        let page = TestPage::mount_at(
            about_to_eat(31, length),
            move || view! { <Show when=move || shown.get()>{untrack(game)}</Show> },
        )
        .await;
        for key in keys {
            page.press(key).await;
        }
        assert_eq!(page.attribute("data-status"), status);
        shown.set(false);
        settle().await;
        let controller = handle.get_value().unwrap();
        controller.turn(Direction::Down);
        page.advance(5000).await;
        assert_eq!((controller.summary(), page.find(".snake-game")), (None, None));
        assert_eq!(controller.score().try_get_untracked(), None);
    }
}

#[wasm_bindgen_test]
async fn a_callback_may_unmount_the_game_and_the_score_is_still_stored() {
    let holder = StoredValue::new_local(None::<TestPage>);
    let position = Position::new([(18, 0)], Direction::Right).food((19, 0));
    let unmount = move |_: Summary| holder.set_value(None);
    let (sender, receiver) = std::sync::mpsc::channel();
    let page = TestPage::mount_at(position, move || {
        let controller = SnakeController::new(Mode::Retro);
        sender.send((controller, expect_context::<leptos_snake::testing::ManualClock>())).unwrap();
        view! { <SnakeGame controller storage_key="unmounted" on_game_over=unmount/> }
    })
    .await;
    let element = page.element().clone();
    let other = page.open_tab(|| view! { <SnakeGame storage_key="unmounted"><SnakeScores/></SnakeGame> }).await;
    holder.set_value(Some(page));
    let (controller, clock) = receiver.recv().unwrap();
    controller.turn(Direction::Right);
    clock.step();
    settle().await;
    other.click("Scores").await;
    assert_eq!((element.child_element_count(), other.text_of(".snake-played-score")), (0, "1".into()));
}

#[wasm_bindgen_test]
async fn a_stored_game_comes_back_only_under_its_own_key() {
    let game = |key: &'static str| move || view! { <SnakeGame mode=Mode::Retro storage_key=key/> };
    let page = TestPage::mount(game("shop")).await;
    page.press("ArrowDown").await;
    page.step().await;
    let board = page.board();
    let page = page.reload(game("blog")).await;
    assert_eq!(page.attribute("data-status"), "ready");
    let page = page.reload(game("shop")).await;
    assert_eq!((page.attribute("data-status"), page.board()), ("paused".into(), board));
}

#[wasm_bindgen_test]
async fn a_host_may_render_it_again_and_give_it_attributes() {
    let mode = RwSignal::new(Mode::Retro);
    let game = move || view! { <SnakeGame mode=mode.get() attr:id="mine"><SnakeSettings/></SnakeGame> };
    let page = TestPage::mount(move || game).await;
    mode.set(Mode::Arcade);
    settle().await;
    page.press("ArrowUp").await;
    assert_eq!((page.attribute("id"), page.attribute("data-status")), ("mine".into(), "running".into()));
    assert_eq!(page.board().lines().nth(7).and_then(|row| row.find('@')), Some(4));
    assert!(page.find(".snake-game ~ .snake-game").is_none());
}
