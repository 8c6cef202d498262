//! What the pieces of one game share.

use leptos::html::Div;
use leptos::prelude::*;

use super::storage::Keeper;
use crate::browser::viewport;
use crate::controller::SnakeController;
use crate::i18n::{Language, Notice, Strings};
use crate::preferences::Preferences;
use crate::saves::Settings;
use crate::session::{Command, Readout};

/// Text that follows the language and the game. One type for all of it keeps the download small.
pub(crate) type Text = Signal<String>;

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
    pub(crate) root: NodeRef<Div>,
    /// Whether the game is the whole page, rather than a guest.
    pub(crate) standalone: bool,
    pub(crate) focused: RwSignal<bool>,
    /// Whether the last input was a pointer rather than a key.
    pub(crate) pointing: StoredValue<bool>,
    pub(crate) notices: RwSignal<Vec<Notice>>,
    /// What the player chose in this visit, which outranks the host.
    pub(crate) chosen: RwSignal<Settings>,
    /// What the player chose before, which the host outranks.
    pub(crate) remembered: RwSignal<Settings>,
    pub(crate) ambient_language: RwSignal<Language>,
    pub(crate) less_motion: Signal<bool>,
    pub(crate) keeper: StoredValue<Option<Keeper>>,
    /// The best score under the current rules, where scores are stored.
    pub(crate) best: RwSignal<Option<u32>>,
    pub(crate) is_new_best: RwSignal<bool>,
    /// Whether attract mode is playing, which is neither stored nor heard.
    pub(crate) attracting: StoredValue<bool>,
    pub(crate) link_base: StoredValue<Option<String>>,
    preferences: Memo<Preferences>,
    host_strings: Signal<Option<&'static Strings>>,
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
        let chosen = self.chosen.try_get().and_then(|chosen| chosen.preferences.language);
        let hosts = self.host_strings.try_get().flatten().filter(|_| chosen.is_none());
        let built_in = self.preferences().language.or(self.ambient_language.try_get());
        hosts.unwrap_or(built_in.unwrap_or_default().strings())
    }

    /// Shows a `.snake-notice` until the player closes it.
    pub fn notify(self, notice: Notice) {
        self.notices.try_update(|notices| {
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        });
    }

    pub(crate) fn new(
        game: SnakeController,
        standalone: bool,
        host: impl Fn() -> Preferences + Send + Sync + 'static,
        host_strings: Signal<Option<&'static Strings>>,
    ) -> Self {
        let (chosen, remembered) = (RwSignal::new(Settings::default()), RwSignal::new(Settings::default()));
        Self {
            game,
            root: NodeRef::new(),
            standalone,
            focused: RwSignal::new(false),
            pointing: StoredValue::new(false),
            notices: RwSignal::new(Vec::new()),
            chosen,
            remembered,
            ambient_language: RwSignal::new(Language::default()),
            less_motion: viewport::prefers_less_motion(),
            keeper: StoredValue::new(None),
            best: RwSignal::new(None),
            is_new_best: RwSignal::new(false),
            attracting: StoredValue::new(false),
            link_base: StoredValue::new(None),
            preferences: Memo::new(move |_| chosen.get().preferences.or(host()).or(remembered.get().preferences)),
            host_strings,
        }
    }

    pub(crate) fn preferences(self) -> Preferences {
        self.preferences.try_get().unwrap_or_default()
    }

    pub(crate) fn has_two_keys(self) -> bool {
        self.preferences().two_keys == Some(true)
    }

    pub(crate) fn is_attracting(self) -> bool {
        self.attracting.try_get_value() == Some(true)
    }

    /// Makes a choice of the player's, and stores it if the game stores.
    pub(crate) fn choose(self, change: &dyn Fn(&mut Settings)) {
        self.chosen.try_update(change);
        self.remembered.try_update(change);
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

    /// A player who resumes with a pointer needs time to reach the keys.
    pub(crate) fn play_command(self) -> Command {
        if self.pointing.try_get_value() == Some(true) { Command::PlayAfterCountdown } else { Command::Play }
    }

    /// One string from the table.
    pub(crate) fn word(self, pick: fn(&'static Strings) -> &'static str) -> Text {
        Signal::derive(move || pick(self.strings()).to_owned())
    }

    /// Each string of an array in the table.
    pub(crate) fn words(self, pick: fn(&'static Strings) -> &'static [&'static str]) -> Vec<Text> {
        let word = |place: usize| Signal::derive(move || pick(self.strings())[place].to_owned());
        (0..pick(&Strings::ENGLISH).len()).map(word).collect()
    }

    /// A list's options: each value beside its text.
    pub(crate) fn options(
        self,
        values: &[&'static str],
        pick: fn(&'static Strings) -> &'static [&'static str],
    ) -> Vec<(&'static str, Text)> {
        values.iter().copied().zip(self.words(pick)).collect()
    }

    /// Text that depends on the game.
    pub(crate) fn say(self, compose: fn(&'static Strings, Readout) -> String) -> Text {
        Signal::derive(move || compose(self.strings(), self.game.readout()))
    }

    /// A fact about the game.
    pub(crate) fn is(self, test: fn(Readout) -> bool) -> Signal<bool> {
        Signal::derive(move || test(self.game.readout()))
    }
}
