//! Counts the bytes in use, which shows a leak long before the wasm memory grows.

use std::alloc::System;

use leptos::prelude::*;
use leptos_snake::testing::{TestPage, settle};
use leptos_snake::{Mode, SnakeAutopilot, SnakeController, SnakeGame, SnakeHelp, SnakeSettings};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_test::wasm_bindgen_test;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[wasm_bindgen]
extern "C" {
    /// The test scripts start the browser with this exposed.
    fn gc();
}

/// `leptos-use` leaves its listeners' closures to the garbage collector, so that runs first.
async fn live_bytes() -> isize {
    for _ in 0..3 {
        gc();
        crate::next_task(50).await;
    }
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated.wrapping_sub(stats.bytes_deallocated) as isize
}

#[wasm_bindgen_test]
async fn memory_is_flat_over_a_thousand_mounts() {
    let rules = Mode::Retro.builder().width(8).height(8).build().unwrap();
    let mut in_use = Vec::new();
    for mounts in [100, 1000] {
        for _ in 0..mounts {
            TestPage::mount(move || view! { <SnakeGame rules/> }).await.press("Space").await;
        }
        in_use.push(live_bytes().await);
    }
    let growth = in_use[1] - in_use[0];
    assert!(growth < 16_000, "{growth} bytes over 1,000 mounts");
}

#[wasm_bindgen_test]
async fn memory_is_flat_over_games_cards_and_dialogs() {
    let rules = Mode::Retro.builder().width(8).height(8).build().unwrap();
    let view = move || view! { <SnakeGame rules seed=1><SnakeAutopilot/><SnakeHelp/><SnakeSettings/></SnakeGame> };
    let page = TestPage::mount(view).await;
    let mut in_use = Vec::new();
    for games in [10, 100] {
        for _ in 0..games {
            for label in ["Autopilot", "Autopilot", "How to play", "Close"] {
                page.click(label).await;
            }
            page.press("Space").await;
            page.advance(5000).await;
            assert!(page.find(".snake-result").is_some());
            page.press("KeyR").await;
        }
        in_use.push(live_bytes().await);
    }
    let growth = in_use[1] - in_use[0];
    // Leptos clears dead subscribers in batches, so a few of each card's are always waiting.
    assert!(growth < 10_000, "{growth} bytes over 100 games");
}

#[wasm_bindgen_test]
async fn memory_is_flat_while_a_controller_outlives_its_views() {
    let shown = RwSignal::new(false);
    let _page = TestPage::mount(move || {
        let controller = SnakeController::new(Mode::Retro.builder().width(8).height(8).build().unwrap());
        view! { <Show when=move || shown.get()><SnakeGame controller/></Show> }
    })
    .await;
    let mut in_use = Vec::new();
    for toggles in [20, 200] {
        for _ in 0..toggles {
            shown.update(|shown| *shown = !*shown);
            settle().await;
        }
        in_use.push(live_bytes().await);
    }
    let growth = in_use[1] - in_use[0];
    assert!(growth < 1000, "{growth} bytes over 100 mounts");
}
