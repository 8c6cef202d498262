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

use leptos::mount::{UnmountHandle, mount_to};
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, KeyboardEventInit};

pub use crate::browser::manual_clock::ManualClock;
use crate::engine::Position;

/// More turns of the task queue than the longest chain of effects in a game.
const SETTLING_TICKS: usize = 10;
/// The first class that a cell has gives its symbol.
const SYMBOLS: [(&str, char); 6] =
    [("is-head", '@'), ("is-snake", 'o'), ("is-food", '*'), ("is-bonus", '$'), ("is-wall", '#'), ("is-portal", '%')];

/// A view mounted in a fresh element, with a [`ManualClock`] in context. Dropping it unmounts it.
///
/// Its methods act on the first game in the view, and panic if there is none, to fail the test.
pub struct TestPage {
    element: HtmlElement,
    clock: ManualClock,
    _mounted: UnmountHandle<AnyViewState>,
}

impl TestPage {
    /// Mounts `view`. Games in it start as their rules say.
    pub async fn mount<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> Self {
        // Everything else here runs in microtasks, so a long suite would starve the test runner.
        let next_task = js_sys::Promise::new(&mut |resolve, _| drop(window().set_timeout_with_callback(&resolve)));
        next_task.await.expect("a promise that only resolves");
        let element: HtmlElement = document().create_element("div").expect("a valid tag").unchecked_into();
        document().body().expect("a page with a body").append_child(&element).expect("a body that takes children");
        let (sender, receiver) = std::sync::mpsc::channel();
        let mounted = mount_to(element.clone(), move || {
            let clock = ManualClock::new();
            provide_context(clock);
            sender.send(clock).expect("a waiting receiver");
            view().into_any()
        });
        let page = Self { element, clock: receiver.recv().expect("a mounted view"), _mounted: mounted };
        settle().await;
        page
    }

    /// Mounts `view`. Games in it, however deep, start from `position`.
    pub async fn mount_at<V: IntoView + 'static>(position: Position, view: impl FnOnce() -> V + 'static) -> Self {
        Self::mount(move || {
            provide_context(position);
            view()
        })
        .await
    }

    /// The element that holds the view.
    pub fn element(&self) -> &HtmlElement {
        &self.element
    }

    /// The first element that matches `selector`.
    pub fn find(&self, selector: &str) -> Option<HtmlElement> {
        self.element.query_selector(selector).expect("a valid selector").map(JsCast::unchecked_into)
    }

    /// Presses a key on the game, by its `KeyboardEvent.code`: `ArrowUp`, `Space`, `KeyR`.
    pub async fn press(&self, code: &str) {
        let init = KeyboardEventInit::new();
        init.set_code(code);
        init.set_key(if code == "Space" { " " } else { code.trim_start_matches("Key") });
        init.set_bubbles(true);
        init.set_cancelable(true);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).expect("a valid event");
        self.game().dispatch_event(&event).expect("a new event");
        settle().await;
    }

    /// Makes the next move, and waits for the page to show it.
    pub async fn step(&self) {
        self.clock.step();
        settle().await;
    }

    /// Lets `milliseconds` of the game's time pass, with no sleeping.
    pub async fn advance(&self, milliseconds: u32) {
        self.clock.advance(milliseconds);
        settle().await;
    }

    /// An attribute of `.snake-game`, such as `data-score` or `data-status`. Empty if it has none.
    pub fn attribute(&self, name: &str) -> String {
        self.game().get_attribute(name).unwrap_or_default()
    }

    /// What the cells' classes show, in the same text that a [`Scene`](crate::Scene) prints.
    pub fn board(&self) -> String {
        let board = self.find(".snake-board").expect("a game in the view");
        let rows = children(&board).map(|row| children(&row).map(|cell| symbol(&cell)).collect::<String>());
        rows.collect::<Vec<_>>().join("\n")
    }

    fn game(&self) -> HtmlElement {
        self.find(".snake-game").expect("a game in the view")
    }
}

impl Drop for TestPage {
    fn drop(&mut self) {
        self.element.remove();
    }
}

/// Waits for the page to catch up with its signals, after a click or a command of your own.
pub async fn settle() {
    for _ in 0..SETTLING_TICKS {
        leptos::task::tick().await;
    }
}

fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
}

fn symbol(cell: &Element) -> char {
    SYMBOLS.iter().find(|(class, _)| cell.class_list().contains(class)).map_or('.', |&(_, symbol)| symbol)
}
