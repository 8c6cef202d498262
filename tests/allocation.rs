//! A step allocates nothing. This is the only test here, since the allocator counts every thread.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::alloc::System;

use leptos_snake::{Game, Mode};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn steps_allocate_nothing_even_while_the_snake_grows() {
    let mut game = Game::new(Mode::Marathon.builder().foods(5).bonus(true).portals(true).build().unwrap());
    // Lets the test harness finish its own start-up on the main thread.
    std::thread::sleep(std::time::Duration::from_millis(200));
    let region = Region::new(ALLOCATOR);
    common::eat(&mut game, 20);
    let change = region.change();
    assert_eq!((change.allocations, change.reallocations), (0, 0));
}
