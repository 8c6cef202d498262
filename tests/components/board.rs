//! The grid shows the engine's state, and nothing else.

use leptos::prelude::*;
use leptos_snake::testing::{TestPage, settle};
use leptos_snake::{
    Direction, Edges, Maze, Mode, Position, Record, Setup, SnakeBoard, SnakeController, SnakeGame, Status,
};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::common::greedy;
use crate::{mount, mount_with, scene};

fn assert_shown(page: &TestPage, game: SnakeController) {
    assert_eq!(page.board(), scene(game).to_string());
}

async fn play(page: &TestPage, game: SnakeController, moves: usize) {
    for _ in 0..moves {
        game.turn(greedy(&scene(game)));
        settle().await;
        page.step().await;
        assert_shown(page, game);
    }
}

#[wasm_bindgen_test]
async fn cells_equal_the_engine_after_every_move_restart_and_change_of_mode() {
    let (page, game) = mount(Mode::Classic).await;
    for mode in Mode::ALL {
        game.set_up(mode);
        settle().await;
        assert_shown(&page, game);
        play(&page, game, 25).await;
        page.press("KeyR").await;
        assert_shown(&page, game);
    }
}

#[wasm_bindgen_test]
async fn repainting_a_few_cells_gives_the_same_classes_as_painting_them_all() {
    let all = Mode::Arcade.builder().width(12).height(12).edges(Edges::Wrap).foods(10).bonus(true).portals(true);
    for (seed, maze) in [(1, Maze::None), (2, Maze::Pillars)] {
        let (page, game) = mount(Setup::new(all.maze(maze).build().unwrap()).seed(seed)).await;
        for _ in 0..90 {
            play(&page, game, 1).await;
            let fresh = TestPage::mount(move || view! { <SnakeBoard controller=game/> }).await;
            let classes = |page: &TestPage| {
                let html = page.find(".snake-board").unwrap().inner_html();
                html[..html.find("snake-overlay").unwrap()].to_owned()
            };
            assert_eq!(classes(&page), classes(&fresh));
        }
        assert!(scene(game).length() > 10);
    }
}

#[wasm_bindgen_test]
async fn cells_follow_many_moves_at_once_and_a_seek() {
    let (page, game) = mount(Setup::new(Mode::Retro).seed(3)).await;
    play(&page, game, 30).await;
    page.advance(900).await;
    assert_shown(&page, game);
    game.watch(Record::clone(&game.summary().unwrap().record));
    for tick in [20, 5, 6, 31] {
        game.seek(tick);
        settle().await;
        assert_shown(&page, game);
    }
}

#[wasm_bindgen_test]
async fn the_markup_is_as_documented() {
    let rules = Mode::Retro.builder().width(5).height(4).build().unwrap();
    let position = Position::new([(2, 1), (1, 1), (1, 2)], Direction::Right).food((4, 3));
    let page = TestPage::mount_at(position, move || view! { <SnakeGame rules/> }).await;
    assert_eq!(page.board(), ".....\n.o@..\n.o...\n....*");
    assert!(page.find(".snake-board[data-width='5'][data-height='4'] .snake-cell.is-snake.is-head").is_some());
    let attributes =
        ["data-status", "data-score", "data-level", "data-interval", "tabindex"].map(|name| page.attribute(name));
    assert_eq!(attributes, ["ready", "0", "1", "300", "0"]);
    assert!(page.find(".snake-banner[role=status]").is_some());
    assert!(page.find("canvas, [class]:not([class^=snake-])").is_none());
}

#[wasm_bindgen_test]
async fn the_eyes_turn_as_soon_as_a_key_is_accepted() {
    let (page, game) = mount(Mode::Retro).await;
    page.press("Space").await;
    page.press("ArrowDown").await;
    assert_eq!(scene(game).moves(), 0);
    assert!(page.find(".snake-head [data-gaze=right]").is_some());
}

#[wasm_bindgen_test]
async fn a_crash_marks_what_was_hit() {
    let position = Position::new([(2, 1), (2, 2), (3, 2), (3, 1), (3, 0)], Direction::Up).food((9, 9));
    let (page, game) = mount(Setup::new(Mode::Retro).position(position).unwrap()).await;
    page.press("ArrowRight").await;
    assert_eq!(game.status().get_untracked(), Status::Over);
    assert!(page.find(".snake-row:nth-child(2) .is-hit:nth-child(4)").is_some());
    assert_eq!(page.text_of(".snake-cause"), "You ran into yourself.");
}

#[wasm_bindgen_test]
async fn a_bare_board_steers_and_has_no_chrome() {
    let (page, game) = mount_with(Mode::Retro, |controller| view! { <SnakeBoard controller/> }).await;
    page.press("KeyS").await;
    assert_eq!(game.snake().get_untracked()[0], (3, 3).into());
    assert!(page.find("button").is_none());
}
