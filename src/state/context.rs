//! What a part finds around it.

use std::fmt;

use leptos::prelude::*;

use super::{Choices, Focus, Notices, SavedData, SnakeController};
use crate::engine::Direction;
use crate::i18n::Strings;
use crate::input::steering;
use crate::notice::Notice;

/// What a part of your own, placed among a game's children, can reach. The built-in figures,
/// controls and cards use nothing else. Every getter is reactive.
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
    pub(crate) strings: Memo<&'static Strings>,
    pub(crate) decimal_mark: ReadSignal<char>,
    pub(crate) target: MaybeProp<u32>,
    pub(crate) choices: Choices,
    pub(crate) focus: Focus,
    pub(crate) notices: Notices,
    pub(crate) saved: Option<SavedData>,
    /// The host's `link_base`, with no fragment.
    pub(crate) link_base: ReadSignal<Option<String>>,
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

    /// The words of the current language.
    pub fn strings(self) -> &'static Strings {
        self.strings.try_get().unwrap_or(&Strings::ENGLISH)
    }

    /// What the current language writes before a number's fraction.
    pub fn decimal_mark(self) -> char {
        self.decimal_mark.try_get().unwrap_or('.')
    }

    /// The score to beat.
    pub fn target(self) -> Option<u32> {
        self.target.try_get().flatten()
    }

    /// Whether the keys reach the game.
    pub fn has_focus(self) -> bool {
        self.focus.is_inside.try_get() == Some(true)
    }

    /// Gives the game the keys at once. Call it before a command that removes the focused control.
    pub fn focus(self) {
        self.focus.take();
    }

    /// Whether sound is on.
    pub fn sound(self) -> bool {
        self.choices.in_force.try_get().and_then(|preferences| preferences.sound) == Some(true)
    }

    /// Turns sound on or off, as the player's own choice.
    pub fn set_sound(self, on: bool) {
        self.choices.choose(&|own| own.sound = Some(on));
    }

    /// Turns step mode on or off, as the player's own choice.
    pub fn set_step_mode(self, on: bool) {
        self.choices.choose(&|own| own.step_mode = Some(on));
        self.game.set_step_mode(on);
    }

    /// Whether left and right mean the snake's own left and right.
    pub fn has_two_key_steering(self) -> bool {
        self.choices.in_force.try_get().and_then(|preferences| preferences.two_keys) == Some(true)
    }

    /// Turns as an arrow key does, in either way of steering.
    pub fn steer(self, direction: Direction) {
        if let Some(command) = steering(direction, untrack(|| self.has_two_key_steering())) {
            self.game.dispatch(command);
        }
    }

    /// Shows a `.snake-notice` until the player closes it.
    pub fn notify(self, notice: Notice) {
        self.notices.add(notice);
    }
}

impl fmt::Debug for SnakeContext {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("SnakeContext").field("controller", &self.game).finish_non_exhaustive()
    }
}
