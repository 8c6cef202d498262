//! What the pieces of one game share.

use leptos::prelude::*;

use super::live::Live;
use super::markup::ElementRef;
use super::options::{Options, Props, Wishes};
use super::storage::Keeper;
use crate::browser::effect::unsubscribe_on_cleanup;
use crate::controller::SnakeController;
use crate::engine::Direction;
use crate::i18n::{Notice, Strings};
use crate::input::steering;
use crate::preferences::Preferences;
use crate::saves::Settings;
use crate::session::Command;

/// How the game compares with those stored.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing {
    /// The best score under the current rules, where scores are stored.
    pub best: Option<u32>,
    pub is_new_best: bool,
}

/// What a part of your own, placed among a game's children, can reach.
///
/// ```
/// use leptos::prelude::*;
/// use leptos_snake::SnakeContext;
///
/// #[component]
/// fn Restart() -> impl IntoView {
///     SnakeContext::find().map(|game| view! {
///         <button on:click=move |_| game.controller().new_game()>{move || game.strings().new_game}</button>
///     })
/// }
/// ```
#[derive(Clone, Copy)]
pub struct SnakeContext {
    pub(crate) game: SnakeController,
    pub(crate) root: ElementRef,
    /// Whether the game is the whole page, rather than a guest.
    pub(crate) standalone: bool,
    pub(crate) focused: RwSignal<bool>,
    /// Whether the last input was a pointer rather than a key.
    pub(crate) pointing: StoredValue<bool>,
    pub(crate) notices: RwSignal<Vec<Notice>>,
    pub(crate) keeper: StoredValue<Option<Keeper>>,
    pub(crate) standing: RwSignal<Standing>,
    /// Whether attract mode is playing, which is neither stored nor heard.
    pub(crate) attracting: StoredValue<bool>,
    pub(crate) link_base: StoredValue<Option<String>>,
    wishes: RwSignal<Wishes>,
    options: Memo<Options>,
}

impl SnakeContext {
    /// The game that the current component is a child of.
    pub fn find() -> Option<Self> {
        use_context()
    }

    /// The game's controller.
    pub fn controller(self) -> SnakeController {
        self.game
    }

    /// The words of the current language. It is reactive.
    pub fn strings(self) -> &'static Strings {
        self.options().words
    }

    /// Shows a `.snake-notice` until the player closes it.
    pub fn notify(self, notice: Notice) {
        self.notices.try_update(|notices| {
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        });
    }

    pub(super) fn new(game: SnakeController, standalone: bool, link_base: Option<String>, props: Live<Props>) -> Self {
        let wishes = RwSignal::new(Wishes::default());
        let options = move |_: Option<&Options>| {
            unsubscribe_on_cleanup();
            Options::new(props.get(), wishes.get())
        };
        Self {
            game,
            root: NodeRef::new(),
            standalone,
            focused: RwSignal::new(false),
            pointing: StoredValue::new(false),
            notices: RwSignal::new(Vec::new()),
            keeper: StoredValue::new(None),
            standing: RwSignal::new(Standing::default()),
            attracting: StoredValue::new(false),
            link_base: StoredValue::new(link_base),
            wishes,
            options: Memo::new_with_compare(options, |_, _| true),
        }
    }

    pub(crate) fn options(self) -> Options {
        self.options.try_get().unwrap_or_default()
    }

    pub(crate) fn preferences(self) -> Preferences {
        self.options().preferences
    }

    pub(crate) fn standing(self) -> Standing {
        self.standing.try_get().unwrap_or_default()
    }

    pub(crate) fn has_two_keys(self) -> bool {
        self.preferences().two_keys == Some(true)
    }

    pub(crate) fn is_attracting(self) -> bool {
        self.attracting.try_get_value() == Some(true)
    }

    /// Notifies only of a real change, since the page may set its `lang` from ours.
    pub(crate) fn wish(self, change: &dyn Fn(&mut Wishes)) {
        self.wishes.try_maybe_update(|wishes| {
            let before = *wishes;
            change(wishes);
            (*wishes != before, ())
        });
    }

    /// Makes a choice of the player's, and stores it if the game stores.
    pub(crate) fn choose(self, change: &dyn Fn(&mut Preferences)) {
        self.wish(&|wishes| {
            change(&mut wishes.chosen);
            change(&mut wishes.remembered);
        });
        self.remember(&|settings| change(&mut settings.preferences));
    }

    pub(crate) fn remember(self, change: &dyn Fn(&mut Settings)) {
        if let Some(keeper) = self.keeper.try_get_value().flatten() {
            (keeper.store_choice)(keeper, change);
        }
    }

    pub(crate) fn focus(self) {
        if let Some(root) = self.root.try_get_untracked().flatten() {
            let options = web_sys::FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = root.focus_with_options(&options);
        }
    }

    /// Takes focus first: the focused control may be about to vanish, which would send it to the body.
    pub(crate) fn send(self, command: Command) {
        self.focus();
        self.game.dispatch(command);
    }

    /// Turns as a pad or a swipe does, in either way of steering.
    pub(crate) fn steer(self, direction: Direction) {
        if let Some(command) = steering(direction, untrack(|| self.has_two_keys())) {
            self.game.dispatch(command);
        }
    }

    /// A player who resumes with a pointer needs time to reach the keys.
    pub(crate) fn play_command(self) -> Command {
        if self.pointing.try_get_value() == Some(true) { Command::PlayAfterCountdown } else { Command::Play }
    }
}
