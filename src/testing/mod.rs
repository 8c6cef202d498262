//! Tools for testing a game, or a page that holds one, in wasm.
//!
//! ```no_run
//! use leptos::prelude::*;
//! use leptos_snake::{Direction, Mode, Position, SnakeGame, testing::TestPage};
//!
//! // Under `#[wasm_bindgen_test]`:
//! async fn eating_scores_a_point() {
//!     let position = Position::new([(3, 2), (2, 2)], Direction::Right).food((4, 2));
//!     let page = TestPage::mount_at(position, || view! { <SnakeGame mode=Mode::Retro/> }).await;
//!     page.press("Space").await;
//!     page.step().await;
//!     assert_eq!(page.attribute("data-score"), "1");
//! }
//! ```

mod actions;
mod controls;
mod keys;
mod page;

pub use crate::clock::ManualClock;
pub use controls::Role;
pub use page::TestPage;

/// More turns of the task queue than the longest chain of effects in a game.
const SETTLING_TICKS: usize = 10;

/// Waits for the page to catch up with its signals, after a command of your own.
pub async fn settle() {
    for _ in 0..SETTLING_TICKS {
        leptos::task::tick().await;
    }
}
