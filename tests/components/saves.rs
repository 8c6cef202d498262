//! Games and bests through second tabs, reloads and backups.

use leptos::prelude::*;
use leptos_snake::testing::{TestPage, settle};
use leptos_snake::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{eat, until};

#[component]
fn Arcade() -> impl IntoView {
    view! {
        <SnakeGame seed=3_u64 storage_key="arcade">
            <SnakeModePicker/> <SnakeAutopilot/> <SnakeScores/> <Backup/>
        </SnakeGame>
    }
}

/// Shows the backup on request, since a test cannot open what the browser downloads.
#[component]
fn Backup() -> impl IntoView {
    let (context, text) = (SnakeContext::find().unwrap(), RwSignal::new(None));
    view! { <button on:click=move |_| text.set(context.backup())>"Show"</button> <pre hidden>{text}</pre> }
}

async fn paused_at(page: &TestPage, score: u32) -> String {
    eat(page, score).await;
    page.press("KeyP").await;
    page.board()
}

#[wasm_bindgen_test]
async fn the_games_of_two_tabs_are_both_listed_and_can_be_resumed() {
    let first = TestPage::mount(Arcade).await;
    let second = first.open_tab(Arcade).await;
    let earlier = paused_at(&first, 40).await;
    let later = paused_at(&second, 20).await;
    drop(first);
    let page = second.reload(Arcade).await;
    assert_eq!(page.board(), later);
    page.click("Scores").await;
    page.find("[aria-label='Unfinished games'] li:last-child button").unwrap().click();
    settle().await;
    assert_eq!((page.board(), page.find("dialog[open]")), (earlier.clone(), None));
    let page = page.reload(Arcade).await;
    page.click("Scores").await;
    assert_eq!(
        (page.board(), page.find("[aria-label='Unfinished games']").unwrap().child_element_count()),
        (earlier, 2)
    );
}

#[wasm_bindgen_test]
async fn a_tab_takes_up_the_newer_state_before_it_plays() {
    let stale = TestPage::mount(Arcade).await;
    paused_at(&stale, 20).await;
    let other = stale.open_tab(Arcade).await;
    let newer = paused_at(&other, 50).await;
    stale.press("Space").await;
    assert_eq!((stale.board(), stale.attribute("data-status")), (newer, "running".into()));
}

#[wasm_bindgen_test]
async fn a_best_outlasts_a_hand_over_to_the_autopilot() {
    let page = TestPage::mount(Arcade).await;
    eat(&page, 40).await;
    page.click("Autopilot").await;
    page.advance(60_000).await;
    assert!(page.controller().score().get_untracked() > 40);
    assert_eq!(page.text_of(".snake-best"), "Best 40");
    page.press("KeyR").await;
    assert_eq!(page.reload(Arcade).await.text_of(".snake-best"), "Best 40");
}

#[wasm_bindgen_test]
async fn a_best_that_was_saved_in_mid_game_is_still_celebrated_at_the_end() {
    let page = TestPage::mount(Arcade).await;
    paused_at(&page, 30).await;
    let page = page.reload(Arcade).await;
    page.press("Space").await;
    page.advance(20_000).await;
    assert_eq!(page.text_of(".snake-badge"), "New best!");
}

#[wasm_bindgen_test]
async fn erasing_resets_the_rules_and_another_tab_brings_nothing_back() {
    let page = TestPage::mount(Arcade).await;
    page.select("Mode", "Retro").await;
    let other = page.open_tab(Arcade).await;
    paused_at(&other, 2).await;
    for name in ["Scores", "Erase everything stored", "Erase everything stored"] {
        page.click(name).await;
    }
    assert_eq!(page.attribute("data-mode"), "classic");
    let other = other.reload(Arcade).await;
    other.click("Scores").await;
    assert_eq!((other.attribute("data-mode"), other.find(".snake-played")), ("classic".into(), None));
}

#[wasm_bindgen_test]
async fn a_link_resumes_its_game_at_the_speed_that_it_names() {
    let link = |speed| {
        let storage_key = StorageKey::from("arcade").for_link();
        move || view! { <SnakeGame rules=Mode::Arcade.rules().with_speed(speed) storage_key/> }
    };
    let page = TestPage::mount(link(Speed::Slow)).await;
    page.press("ArrowUp").await;
    let page = page.reload(link(Speed::Fast)).await;
    assert_eq!([page.attribute("data-status"), page.attribute("data-interval")], ["paused", "90"]);
    page.press("KeyR").await;
    assert_eq!(page.attribute("data-interval"), "90");
}

fn pick_file(page: &TestPage, text: &str) {
    let file = web_sys::File::new_with_str_sequence(&js_sys::Array::of1(&text.into()), "backup.txt").unwrap();
    let transfer = web_sys::DataTransfer::new().unwrap();
    transfer.items().add_with_file(&file).unwrap();
    let input: web_sys::HtmlInputElement = page.find("[type=file]").unwrap().unchecked_into();
    input.set_files(transfer.files().as_ref());
    input.dispatch_event(&web_sys::Event::new("change").unwrap()).unwrap();
}

#[wasm_bindgen_test]
async fn a_backup_is_restored_from_a_file_and_a_cut_one_is_refused() {
    let original = TestPage::mount(Arcade).await;
    let board = paused_at(&original, 30).await;
    original.click("Show").await;
    let backup = original.text_of("pre");

    let page = TestPage::mount(Arcade).await;
    page.click("Scores").await;
    pick_file(&page, &backup[..100]);
    until("it is refused", || page.text().contains("This backup is cut off")).await;
    pick_file(&page, &backup);
    until("it is restored", || page.text().contains("Restored")).await;
    page.click("Resume").await;
    assert_eq!(
        (page.board(), page.text_of(".snake-best"), page.find(".snake-notice")),
        (board, "Best 30".into(), None)
    );
}

#[wasm_bindgen_test]
async fn a_game_whose_view_is_mounted_again_is_still_one_game() {
    let shown = RwSignal::new(true);
    let page = TestPage::mount(move || {
        let controller = SnakeController::new(Setup::new(Mode::Classic).seed(3));
        view! { <Show when=move || shown.get()><SnakeGame controller storage_key="kept"><SnakeScores/></SnakeGame></Show> }
    })
    .await;
    paused_at(&page, 20).await;
    for is_shown in [false, true] {
        shown.set(is_shown);
        settle().await;
    }
    paused_at(&page, 30).await;
    page.click("Scores").await;
    assert_eq!(page.find("[aria-label='Unfinished games']").unwrap().child_element_count(), 1);
}
