//! The handle that owns a game.

use std::fmt;
use std::sync::Arc;

use leptos::prelude::*;

use super::signals::Signals;
use super::subscribers::Subscribers;
use super::timers::Timers;
use crate::engine::{Position, PositionError, Scene, Setup, Summary};
use crate::session::{Command, Event, Session};

/// A `Copy` handle that owns a game: read-only signals out, commands in.
///
/// Commands take effect at once. The game lives as long as the reactive owner that created it,
/// and commands do nothing after that.
///
/// ```
/// use leptos::prelude::*;
/// use leptos_snake::{Mode, SnakeBoard, SnakeController};
///
/// #[component]
/// fn Arcade() -> impl IntoView {
///     let game = SnakeController::new(Mode::Arcade);
///     view! {
///         <p>"Score: " {game.score()}</p>
///         <button on:click=move |_| game.toggle_pause()>"Pause"</button>
///         <SnakeBoard controller=game/>
///     }
/// }
/// ```
#[derive(Clone, Copy)]
pub struct SnakeController {
    session: RwSignal<Session>,
    subscribers: Subscribers,
    pub(super) signals: Signals,
    pub(super) timers: Timers,
    pub(super) before_command: StoredValue<Option<Callback<Command>>>,
    /// Set by [`focus`](Self::focus), and cleared by the view that takes focus.
    pub(crate) wants_focus: RwSignal<bool>,
    /// Why the position in context could not be used.
    pub(crate) position_error: Option<PositionError>,
}

impl SnakeController {
    /// A game that waits to start, from a [`Mode`](crate::Mode), [`Rules`](crate::Rules) or [`Setup`].
    ///
    /// It uses a [`ManualClock`](crate::testing::ManualClock) or a [`Position`] if it finds one in context.
    pub fn new(setup: impl Into<Setup>) -> Self {
        let setup: Setup = setup.into();
        let from_context = use_context::<Position>().filter(|_| setup.position.is_none());
        let (setup, position_error) = match from_context.map(|position| setup.clone().position(position)) {
            Some(Ok(placed)) => (placed, None),
            Some(Err(error)) => (setup, Some(error)),
            None => (setup, None),
        };
        Self::start(Session::new(setup), position_error)
    }

    fn start(session: Session, position_error: Option<PositionError>) -> Self {
        let game = Self {
            signals: Signals::new(&session),
            session: RwSignal::new(session),
            subscribers: Subscribers::new(),
            timers: Timers::new(),
            before_command: StoredValue::new(None),
            wants_focus: RwSignal::new(false),
            position_error,
        };
        game.use_game_clock();
        // In an effect, so that a server's first render and the client's are the same.
        Effect::new(move |_| {
            let entropy = (js_sys::Math::random() * (1_u64 << 53) as f64) as u64;
            game.change(|session| session.add_entropy(entropy));
        });
        game
    }

    /// Reads the whole board, reactively and without copying. `read` must not send commands.
    ///
    /// `game.with_scene(Scene::to_string)` is the board as text.
    pub fn with_scene<T>(self, read: impl FnOnce(&Scene) -> T) -> Option<T> {
        self.with_session(|session| read(session.game().scene()))
    }

    /// What the next game starts from. It is reactive.
    pub fn setup(self) -> Option<Setup> {
        self.game_number().try_get()?;
        self.rules().try_get()?;
        self.with_session_untracked(|session| session.setup().clone())
    }

    /// The game so far, with its record.
    pub fn summary(self) -> Option<Summary> {
        self.with_session_untracked(Session::summary)
    }

    /// Calls `listener` with every event, until the current reactive owner is cleaned up. It may
    /// send commands or unmount the game.
    pub fn subscribe(self, listener: impl Fn(&Event) + Send + Sync + 'static) {
        self.subscribers.add(Arc::new(listener));
    }

    /// It wakes its caller on every move, so prefer a signal where there is one.
    pub(crate) fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> Option<T> {
        self.session.try_with(read)
    }

    pub(crate) fn with_session_untracked<T>(self, read: impl FnOnce(&Session) -> T) -> Option<T> {
        self.session.try_with_untracked(read)
    }

    /// The only way that the session changes. The signals follow, and then the events go out.
    pub(crate) fn change(self, change: impl FnOnce(&mut Session)) {
        self.session.try_update(change);
        self.publish();
    }

    fn publish(self) {
        self.with_session_untracked(|session| self.signals.update(session));
        self.subscribers.deliver(&|| self.session.try_update_untracked(Session::next_event)?);
    }
}

impl fmt::Debug for SnakeController {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("SnakeController")
            .field("status", &self.status().try_get_untracked())
            .field("score", &self.score().try_get_untracked())
            .finish_non_exhaustive()
    }
}
