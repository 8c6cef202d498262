//! Props, callbacks and signals.

use leptos::prelude::*;
use leptos_snake::testing::{TestPage, settle};
use leptos_snake::{Direction, Language, LevelUp, Mode, Position, Setup, SnakeGame, Status, Strings, Summary, Theme};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::common::about_to_eat;
use crate::{mount, mount_with, scene};

#[wasm_bindgen_test]
async fn props_are_reactive() {
    let (mode, seed, theme) = (RwSignal::new(Mode::Retro), RwSignal::new(1_u64), RwSignal::new(Theme::Lcd));
    let page = TestPage::mount(move || view! { <SnakeGame mode seed theme/> }).await;
    page.press("Space").await;
    theme.set(Theme::Dark);
    settle().await;
    assert_eq!([page.attribute("data-theme"), page.attribute("data-status")], ["dark", "running"]);
    mode.set(Mode::Arcade);
    seed.set(2);
    settle().await;
    assert_eq!(page.board(), leptos_snake::Game::new(Setup::new(Mode::Arcade).seed(2)).scene().to_string());
}

#[wasm_bindgen_test]
async fn unseeded_games_differ() {
    let mut boards = Vec::new();
    for _ in 0..4 {
        boards.push(TestPage::mount(|| view! { <SnakeGame/> }).await.board());
    }
    boards.dedup();
    assert_eq!(boards.len(), 4);
}

#[wasm_bindgen_test]
async fn callbacks_report_in_order() {
    let log = RwSignal::new(Vec::<String>::new());
    let note = move |line: String| log.write().push(line);
    let page = TestPage::mount_at(about_to_eat(31, 9), move || {
        view! {
            <SnakeGame
                seed=1_u64
                on_start=move || note("start".into())
                on_food=move |score: u32| note(format!("food {score}"))
                on_level_up=move |up: LevelUp| note(format!("level {}", up.level))
                on_pause=move || note("pause".into())
                on_game_over=move |game: Summary| note(format!("over {} {}", game.score, game.assists.position))
            />
        }
    })
    .await;
    for key in ["ArrowRight", "KeyP", "ArrowUp"] {
        page.press(key).await;
    }
    page.step().await;
    assert_eq!(log.get_untracked(), ["start", "food 100", "level 2", "pause", "over 100 true"]);
}

#[wasm_bindgen_test]
async fn a_callback_may_command_the_game() {
    let setup = Setup::new(Mode::Classic).position(about_to_eat(31, 69)).unwrap();
    let (page, _) = mount_with(
        setup,
        |controller| view! { <SnakeGame controller on_win=move |_: Summary| controller.new_game()/> },
    )
    .await;
    page.press("ArrowRight").await;
    assert_eq!([page.attribute("data-status"), page.attribute("data-score")], ["ready", "0"]);
}

#[wasm_bindgen_test]
async fn signals_hold_the_snake_and_the_food() {
    let position = Position::new([(3, 2)], Direction::Right).food((4, 2));
    let (page, game) = mount(Setup::new(Mode::Retro).position(position).unwrap()).await;
    let seen = Memo::new(move |_| (game.snake().get(), game.food().get(), game.score().get(), game.status().get()));
    assert_eq!(seen.get_untracked(), (vec![(3, 2).into()], vec![(4, 2).into()], 0, Status::Ready));
    page.press("ArrowRight").await;
    assert_eq!(
        seen.get_untracked(),
        (vec![(4, 2).into(), (3, 2).into()], scene(game).foods().to_vec(), 1, Status::Running)
    );
}

#[wasm_bindgen_test]
async fn a_signal_outlives_the_view_that_first_asked_for_it() {
    let position = Position::new([(3, 2)], Direction::Right).food((4, 2));
    let (page, game) = mount(Setup::new(Mode::Retro).position(position).unwrap()).await;
    let score = Owner::new().with(|| game.score());
    page.press("ArrowRight").await;
    assert_eq!(score.try_get_untracked(), Some(1));
}

#[wasm_bindgen_test]
async fn the_language_follows_the_page_unless_a_prop_says_otherwise() {
    static FRENCH: Strings = Strings { tag: "fr", play: "Jouer", ..Strings::ENGLISH };
    let (lang, language, strings) =
        (RwSignal::new("zh-TW"), RwSignal::new(None::<Language>), RwSignal::new(None::<&'static Strings>));
    let page = TestPage::mount(move || view! { <div lang=lang><SnakeGame language strings/></div> }).await;
    let shown = async || {
        settle().await;
        (page.attribute("lang"), page.text_of(".snake-primary"))
    };
    assert_eq!(shown().await, ("zh-Hant".into(), "開始".into()));
    lang.set("zh-CN");
    assert_eq!(shown().await, ("zh-Hans".into(), "开始".into()));
    language.set(Some(Language::English));
    assert_eq!(shown().await, ("en".into(), "Play".into()));
    strings.set(Some(&FRENCH));
    assert_eq!(shown().await, ("fr".into(), "Jouer".into()));
}

#[wasm_bindgen_test]
async fn a_position_that_does_not_fit_is_explained() {
    // A test page would panic instead, so this is mounted as a site would mount it.
    let parent = document().create_element("div").unwrap();
    let _mounted = leptos::mount::mount_to(parent.clone().unchecked_into(), || {
        provide_context(Position::new([(50, 2)], Direction::Up));
        view! { <SnakeGame/> }
    });
    settle().await;
    let notice = parent.query_selector(".snake-notice[role=alert]").unwrap().unwrap();
    assert!(notice.text_content().unwrap().contains("(50, 2) is off the board"));
}

#[wasm_bindgen_test]
async fn losing_focus_pauses_unless_the_host_says_not_to() {
    for (pause_on_blur, status) in [(true, "paused"), (false, "running")] {
        let page = TestPage::mount(move || view! { <SnakeGame pause_on_blur/> }).await;
        page.press("Space").await;
        let leave = web_sys::FocusEvent::new("focusout").unwrap();
        page.find(".snake-game").unwrap().dispatch_event(&leave).unwrap();
        settle().await;
        assert_eq!(page.attribute("data-status"), status);
    }
}
