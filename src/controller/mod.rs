//! A game's signals, and the handle that hosts hold.

mod signals;
mod subscribers;
mod timers;

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::effect::effect;
use crate::browser::manual_clock::ManualClock;
use crate::engine::{Cell, Direction, Pilot, Position, PositionError, Record, Rules, Scene, Setup, Summary};
use crate::session::{Command, Event, Readout, Session, Status};
use signals::LazySignals;
use subscribers::Subscribers;
use timers::Deferred;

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
    /// Holds the snake, and so changes with every move.
    session: RwSignal<Session>,
    /// These change only when their value does, so a plain move wakes nothing but the board.
    food: RwSignal<Vec<Cell>>,
    readout: RwSignal<Readout>,
    signals: LazySignals,
    subscribers: Subscribers,
    manual_clock: Option<ManualClock>,
    after_next_move: StoredValue<Option<Deferred>>,
    /// Why the position in context could not be used.
    pub(crate) misfit: Option<PositionError>,
}

impl SnakeController {
    /// A game that waits to start, from a [`Mode`](crate::Mode), [`Rules`] or [`Setup`].
    ///
    /// It uses a [`ManualClock`] or a [`Position`] if it finds one in context.
    pub fn new(setup: impl Into<Setup>) -> Self {
        Self::from_setup(setup.into())
    }

    fn from_setup(setup: Setup) -> Self {
        let from_context = use_context::<Position>().filter(|_| setup.position.is_none());
        let placed = from_context.map(|position| setup.clone().position(position)).transpose();
        let misfit = placed.as_ref().err().copied();
        let session = Session::new(placed.ok().flatten().unwrap_or(setup));
        let controller = Self {
            food: RwSignal::new(session.game().scene().foods().to_vec()),
            readout: RwSignal::new(session.readout()),
            session: RwSignal::new(session),
            signals: LazySignals::new(),
            subscribers: Subscribers::new(),
            manual_clock: use_context(),
            after_next_move: StoredValue::new(None),
            misfit,
        };
        controller.start_timers();
        // In an effect, so that a server's first render and the client's are the same.
        effect(move |_| {
            let entropy = (js_sys::Math::random() * (1_u64 << 53) as f64) as u64;
            controller.change(|session| session.add_entropy(entropy));
        });
        controller
    }

    /// The snake's cells, head first.
    pub fn snake(self) -> Signal<Vec<Cell>> {
        self.signals.of(self).snake
    }

    /// The cells that hold food.
    pub fn food(self) -> Signal<Vec<Cell>> {
        self.signals.of(self).food
    }

    /// The score.
    pub fn score(self) -> Signal<u32> {
        self.signals.of(self).score
    }

    /// The level, from 1.
    pub fn level(self) -> Signal<u32> {
        self.signals.of(self).level
    }

    /// Ready, running, paused, over or won.
    pub fn status(self) -> Signal<Status> {
        self.signals.of(self).status
    }

    /// Reads anything else, reactively and without copying. `read` must not send commands.
    ///
    /// `game.with_scene(Scene::to_string)` is the board as text.
    pub fn with_scene<T>(self, read: impl FnOnce(&Scene) -> T) -> Option<T> {
        self.with_session(|session| read(session.game().scene()))
    }

    /// What the next game starts from. It is reactive.
    pub fn setup(self) -> Option<Setup> {
        self.readout.track();
        self.peek(|session| session.setup().clone())
    }

    /// The game so far, with its record.
    pub fn summary(self) -> Option<Summary> {
        self.peek(Session::summary)
    }

    /// Sends any command. Keys, touches, gamepads and buttons all arrive here.
    pub fn dispatch(self, command: Command) {
        self.change(|session| session.dispatch(command));
    }

    /// [`Command::Turn`]
    pub fn turn(self, direction: Direction) {
        self.dispatch(Command::Turn(direction));
    }

    /// [`Command::Play`]
    pub fn play(self) {
        self.dispatch(Command::Play);
    }

    /// [`Command::Pause`]
    pub fn pause(self) {
        self.dispatch(Command::Pause);
    }

    /// [`Command::TogglePause`]
    pub fn toggle_pause(self) {
        self.dispatch(Command::TogglePause);
    }

    /// [`Command::NewGame`]
    pub fn new_game(self) {
        self.dispatch(Command::NewGame);
    }

    /// Begins a new game from `setup`.
    pub fn set_up(self, setup: impl Into<Setup>) {
        self.change(|session| session.set_up(setup.into()));
    }

    /// Hands the controls to `pilot`, until the player steers or a new game begins.
    pub fn hand_over(self, pilot: impl Pilot + 'static) {
        self.change(|session| session.set_pilot(Some(Box::new(pilot))));
    }

    /// Takes the controls back from a pilot.
    pub fn take_back(self) {
        self.change(|session| session.set_pilot(None));
    }

    /// Shows a recorded game, paused at its start. [`set_up`](Self::set_up) returns to play.
    pub fn watch(self, record: Record) {
        self.change(|session| session.watch(record));
    }

    /// Moves a watched game to just after step `tick`.
    pub fn seek(self, tick: u32) {
        self.change(|session| session.seek(tick));
    }

    /// Plays a pilot's game or a replay at this percentage of its pace, up to 2,000 moves a second.
    pub fn set_rate(self, percent: u32) {
        self.change(|session| session.set_rate(percent));
    }

    /// Calls `listener` with every event, until the current reactive owner is cleaned up. It may
    /// send commands or unmount the game.
    pub fn subscribe(self, listener: impl Fn(&Event) + Send + Sync + 'static) {
        self.subscribers.add(Arc::new(listener));
    }

    /// Begins a new game if these differ from the setup's. A position stays for as long as it fits.
    pub(crate) fn amend(self, rules: Option<Rules>, seed: Option<Option<u64>>) {
        let Some(old) = self.peek(|session| session.setup().clone()) else { return };
        let new = Setup { rules: rules.unwrap_or(old.rules), seed: seed.unwrap_or(old.seed), position: None };
        let new = old.position.clone().and_then(|position| new.clone().position(position).ok()).unwrap_or(new);
        if new != old {
            self.set_up(new);
        }
    }

    /// Reactive. Once the game is gone it reads as a new one, for views that outlive it by a tick.
    pub(crate) fn readout(self) -> Readout {
        self.readout.try_get().unwrap_or_else(|| Session::new(Setup::default()).readout())
    }

    /// The readout, for event handlers.
    pub(crate) fn now(self) -> Readout {
        untrack(|| self.readout())
    }

    pub(crate) fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> Option<T> {
        self.session.try_with(read)
    }

    pub(crate) fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> Option<T> {
        self.session.try_with_untracked(read)
    }

    /// The only way that the session changes.
    pub(crate) fn change(self, change: impl FnOnce(&mut Session)) {
        if let Some(mut session) = self.session.try_write() {
            change(&mut session);
        }
        self.publish();
    }

    fn publish(self) {
        let Some((readout, food)) = self.peek(|session| {
            let food = session.game().scene().foods();
            (session.readout(), (*self.food.read_untracked() != food).then(|| food.to_vec()))
        }) else {
            return;
        };
        if let Some(food) = food {
            self.food.set(food);
        }
        if self.readout.try_get_untracked() != Some(readout) {
            self.readout.try_set(readout);
        }
        self.subscribers.deliver(&|| self.session.try_update_untracked(Session::next_event)?);
    }
}
