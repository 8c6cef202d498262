//! Mounting a view, and reading what it shows.

use std::fmt::{self, Display};

use leptos::mount::{UnmountHandle, mount_to};
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{ManualClock, settle};
use crate::engine::Position;
use crate::saves::MemoryStore;
use crate::state::{ShownGames, SnakeController};

/// The first class that a cell has gives its symbol.
const SYMBOLS: [(&str, char); 6] =
    [("is-head", '@'), ("is-snake", 'o'), ("is-food", '*'), ("is-bonus", '$'), ("is-wall", '#'), ("is-portal", '%')];

/// A view mounted in a fresh element. The games in it run on a [`ManualClock`], and save to storage
/// of their own that starts empty. Dropping it unmounts it.
///
/// Its methods act on the first game in the view. Each acts when it is called, and the future that
/// it returns waits for the page to show the result. One that cannot act panics at your line, with
/// the cause and the board.
pub struct TestPage {
    element: HtmlElement,
    pub(super) clock: ManualClock,
    store: MemoryStore,
    games: ShownGames,
    _mounted: UnmountHandle<AnyViewState>,
}

impl TestPage {
    /// Mounts `view`. Games in it start as their rules say.
    #[track_caller]
    pub fn mount<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> impl Future<Output = Self> {
        Self::new(MemoryStore::default(), Box::new(|| view().into_any())).settled()
    }

    /// Mounts `view`. Games in it, however deep, start from `position`.
    ///
    /// # Panics
    ///
    /// If the position does not fit a game's rules.
    #[track_caller]
    pub fn mount_at<V: IntoView + 'static>(
        position: Position,
        view: impl FnOnce() -> V + 'static,
    ) -> impl Future<Output = Self> {
        Self::mount(move || {
            provide_context(position);
            view()
        })
    }

    /// Closes this page and mounts `view` on what it stored, as a later visit would.
    #[track_caller]
    pub fn reload<V: IntoView + 'static>(self, view: impl FnOnce() -> V + 'static) -> impl Future<Output = Self> {
        let store = self.store.clone();
        drop(self);
        Self::new(store, Box::new(|| view().into_any())).settled()
    }

    /// Mounts `view` beside this page and on the same storage, as a second tab would.
    #[track_caller]
    pub fn open_tab<V: IntoView + 'static>(&self, view: impl FnOnce() -> V + 'static) -> impl Future<Output = Self> {
        Self::new(self.store.clone(), Box::new(|| view().into_any())).settled()
    }

    #[track_caller]
    fn new(store: MemoryStore, view: Box<dyn FnOnce() -> AnyView>) -> Self {
        let element: HtmlElement = document().create_element("div").expect("a valid tag").unchecked_into();
        document().body().expect("a page with a body").append_child(&element).expect("a body that takes children");
        let (games, (sender, receiver)) = (ShownGames::default(), std::sync::mpsc::channel());
        let (shared_store, shared_games) = (store.clone(), games.clone());
        let mounted = mount_to(element.clone(), move || {
            let clock = ManualClock::new();
            provide_context(clock);
            provide_context(shared_store);
            provide_context(shared_games);
            sender.send(clock).expect("a waiting receiver");
            view()
        });
        let page = Self { element, clock: receiver.recv().expect("a mounted view"), store, games, _mounted: mounted };
        page.check_positions();
        page
    }

    async fn settled(self) -> Self {
        // Everything else here runs in microtasks, so a long suite would starve the test runner.
        let next_task = js_sys::Promise::new(&mut |resolve, _| drop(window().set_timeout_with_callback(&resolve)));
        next_task.await.expect("a promise that only resolves");
        settle().await;
        self
    }

    /// The element that holds the view.
    pub fn element(&self) -> &HtmlElement {
        &self.element
    }

    /// The first element that matches `selector`.
    ///
    /// # Panics
    ///
    /// If `selector` is not valid CSS.
    #[track_caller]
    pub fn find(&self, selector: &str) -> Option<HtmlElement> {
        match self.element.query_selector(selector) {
            Ok(found) => found.map(JsCast::unchecked_into),
            Err(_) => self.fail(format!("“{selector}” is not a CSS selector")),
        }
    }

    /// The text that the page shows, your own included.
    pub fn text(&self) -> String {
        self.element.inner_text()
    }

    /// The text inside the first element that matches `selector`.
    ///
    /// # Panics
    ///
    /// If none does.
    #[track_caller]
    pub fn text_of(&self, selector: &str) -> String {
        match self.find(selector) {
            Some(element) => element.text_content().unwrap_or_default(),
            None => self.fail(format!("nothing matches “{selector}”")),
        }
    }

    /// The game's controller, even one that the component made for itself.
    ///
    /// # Panics
    ///
    /// If the view shows no game.
    #[track_caller]
    pub fn controller(&self) -> SnakeController {
        match self.games.all().first() {
            Some(&game) => game,
            None => self.fail("the view shows no game"),
        }
    }

    /// An attribute of `.snake-game`, such as `data-score` or `data-status`. Empty if it has none.
    ///
    /// # Panics
    ///
    /// If the view shows no game.
    #[track_caller]
    pub fn attribute(&self, name: &str) -> String {
        self.part_of_the_game(".snake-game").get_attribute(name).unwrap_or_default()
    }

    /// What the cells' classes show, in the same text that a [`Scene`](crate::Scene) prints.
    ///
    /// # Panics
    ///
    /// If the view shows no game.
    #[track_caller]
    pub fn board(&self) -> String {
        board_text(&self.part_of_the_game(".snake-board"))
    }

    #[track_caller]
    pub(super) fn part_of_the_game(&self, selector: &str) -> HtmlElement {
        self.check_positions();
        match self.find(selector) {
            Some(element) => element,
            None => self.fail("the view shows no game"),
        }
    }

    /// A game whose position does not fit plays from its own start, which would fail a test much later.
    #[track_caller]
    pub(super) fn check_positions(&self) {
        if let Some(error) = self.games.all().into_iter().find_map(|game| game.position_error) {
            self.fail(format!("the position does not fit the game: {error}"));
        }
    }

    #[track_caller]
    pub(super) fn fail(&self, cause: impl Display) -> ! {
        let board = self.find(".snake-board").map(|board| board_text(&board)).unwrap_or_default();
        panic!("{cause}\n{board}")
    }
}

impl fmt::Debug for TestPage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("TestPage").field("games", &self.games.all()).finish_non_exhaustive()
    }
}

impl Drop for TestPage {
    fn drop(&mut self) {
        self.element.remove();
    }
}

fn board_text(board: &Element) -> String {
    let rows = children(board)
        .filter(|child| child.class_name() == "snake-row")
        .map(|row| children(&row).map(|cell| symbol(&cell)).collect::<String>());
    rows.collect::<Vec<_>>().join("\n")
}

fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
}

fn symbol(cell: &Element) -> char {
    SYMBOLS.iter().find(|(class, _)| cell.class_list().contains(class)).map_or('.', |&(_, symbol)| symbol)
}
