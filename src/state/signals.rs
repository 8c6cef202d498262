//! A controller's signals. Each notifies only when its own value changes.

use leptos::prelude::*;

use super::SnakeController;
use crate::engine::{Assists, Bonus, Cell, Direction, Ending, LevelUp, Rules};
use crate::session::{Driver, Session, Snapshot, Status};

/// What the snake's cells alone do not say about how to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    /// The direction of the last move.
    pub heading: Direction,
    /// The direction of the next move, which the eyes show.
    pub gaze: Direction,
    /// The cell that the tail left in the last move. A snake that grew left none.
    pub vacated: Option<Cell>,
    pub moves: u32,
    /// The last tick found the snake blocked, and it waited.
    pub is_held: bool,
}

impl Pose {
    pub(crate) fn of(session: &Session) -> Self {
        let scene = session.game().scene();
        Self {
            heading: scene.heading(),
            gaze: session.gaze(),
            vacated: scene.vacated,
            moves: scene.moves(),
            is_held: session.game().is_holding(),
        }
    }
}

/// The signals that the controller writes.
#[derive(Clone, Copy)]
struct Sources {
    snake: RwSignal<Vec<Cell>>,
    food: RwSignal<Vec<Cell>>,
    bonus: RwSignal<Option<Bonus>>,
    pose: RwSignal<Pose>,
    snapshot: RwSignal<Snapshot>,
    stored_best: RwSignal<Option<u32>>,
    is_new_best: RwSignal<bool>,
}

/// They are made once, with the game, so that they outlast any view that asks for one.
#[derive(Clone, Copy)]
pub(super) struct Signals {
    sources: Sources,
    snake: Signal<Vec<Cell>>,
    food: Signal<Vec<Cell>>,
    bonus: Signal<Option<Bonus>>,
    best: Signal<Option<u32>>,
    is_new_best: Signal<bool>,
    status: Signal<Status>,
    driver: Signal<Driver>,
    rules: Signal<Rules>,
    scored_rules: Signal<Rules>,
    score: Signal<u32>,
    length: Signal<u32>,
    level: Signal<u32>,
    interval: Signal<u32>,
    rate: Signal<u32>,
    banner: Signal<Option<LevelUp>>,
    countdown: Signal<Option<u32>>,
    ending: Signal<Option<Ending>>,
    assists: Signal<Assists>,
    is_going: Signal<bool>,
    is_dismissed: Signal<bool>,
    step_mode: Signal<bool>,
    game_number: Signal<u32>,
}

impl Signals {
    pub(super) fn new(session: &Session) -> Self {
        let scene = session.game().scene();
        let sources = Sources {
            snake: RwSignal::new(scene.snake_to_vec()),
            food: RwSignal::new(scene.foods().to_vec()),
            bonus: RwSignal::new(scene.bonus()),
            pose: RwSignal::new(Pose::of(session)),
            snapshot: RwSignal::new(session.snapshot()),
            stored_best: RwSignal::new(None),
            is_new_best: RwSignal::new(false),
        };
        let snapshot = sources.snapshot;
        let best = Memo::new(move |_| Some(sources.stored_best.get()?.max(snapshot.read().counted_score)));
        Self {
            sources,
            snake: sources.snake.into(),
            food: sources.food.into(),
            bonus: sources.bonus.into(),
            best: best.into(),
            is_new_best: sources.is_new_best.into(),
            status: memo(snapshot, |now| now.status),
            driver: memo(snapshot, |now| now.driver),
            rules: memo(snapshot, |now| now.rules),
            scored_rules: memo(snapshot, |now| now.scored_rules),
            score: memo(snapshot, |now| now.score),
            length: memo(snapshot, |now| now.length),
            level: memo(snapshot, |now| now.level),
            interval: memo(snapshot, |now| now.interval),
            rate: memo(snapshot, |now| now.rate_percent),
            banner: memo(snapshot, |now| now.banner),
            countdown: memo(snapshot, |now| now.countdown),
            ending: memo(snapshot, |now| now.ending),
            assists: memo(snapshot, |now| now.assists),
            is_going: memo(snapshot, |now| now.status == Status::Running || now.countdown.is_some()),
            is_dismissed: memo(snapshot, |now| now.dismissed),
            step_mode: memo(snapshot, |now| now.step_mode),
            game_number: memo(snapshot, |now| now.game_number),
        }
    }

    /// A plain move sets only the snake and its pose.
    pub(super) fn update(&self, session: &Session) {
        let (sources, scene) = (&self.sources, session.game().scene());
        set_if_changed(&sources.snake, scene.snake_to_vec());
        set_if_changed(&sources.food, scene.foods().to_vec());
        set_if_changed(&sources.bonus, scene.bonus());
        set_if_changed(&sources.pose, Pose::of(session));
        set_if_changed(&sources.snapshot, session.snapshot());
    }
}

fn memo<T: PartialEq + Send + Sync + 'static>(snapshot: RwSignal<Snapshot>, pick: fn(&Snapshot) -> T) -> Signal<T> {
    Memo::new(move |_| snapshot.with(pick)).into()
}

/// Sets `signal` only if that changes it, so that nothing wakes for nothing.
pub(crate) fn set_if_changed<T: PartialEq>(signal: &(impl WithUntracked<Value = T> + Set<Value = T>), value: T) {
    if signal.try_with_untracked(|old| *old != value) == Some(true) {
        signal.set(value);
    }
}

impl SnakeController {
    /// The snake's cells, head first.
    pub fn snake(self) -> Signal<Vec<Cell>> {
        self.signals.snake
    }

    /// The cells that hold food.
    pub fn food(self) -> Signal<Vec<Cell>> {
        self.signals.food
    }

    /// The bonus, while one is out.
    pub fn bonus(self) -> Signal<Option<Bonus>> {
        self.signals.bonus
    }

    /// Ready, running, paused, over or won.
    pub fn status(self) -> Signal<Status> {
        self.signals.status
    }

    /// Whether the game is running, or counting down to run.
    pub fn is_going(self) -> Signal<bool> {
        self.signals.is_going
    }

    /// Who chooses the turns: the player, a pilot, a replay or attract mode.
    pub fn driver(self) -> Signal<Driver> {
        self.signals.driver
    }

    /// The rules of the game on the board, at its current speed.
    pub fn rules(self) -> Signal<Rules> {
        self.signals.rules
    }

    /// The rules that the score counts under: those in play, at the slowest speed used so far.
    pub fn scored_rules(self) -> Signal<Rules> {
        self.signals.scored_rules
    }

    /// The score.
    pub fn score(self) -> Signal<u32> {
        self.signals.score
    }

    /// The best score under these rules, this game's included. It is `None` until a view with a
    /// `storage_key` has loaded the scores.
    pub fn best(self) -> Signal<Option<u32>> {
        self.signals.best
    }

    /// Whether the last game to end beat the stored best.
    pub fn is_new_best(self) -> Signal<bool> {
        self.signals.is_new_best
    }

    /// The number of segments.
    pub fn length(self) -> Signal<u32> {
        self.signals.length
    }

    /// The level, from 1.
    pub fn level(self) -> Signal<u32> {
        self.signals.level
    }

    /// Milliseconds between moves, at the game's own pace.
    pub fn interval(self) -> Signal<u32> {
        self.signals.interval
    }

    /// The percentage given to [`set_rate`](Self::set_rate).
    pub fn rate(self) -> Signal<u32> {
        self.signals.rate
    }

    /// The latest level-up, for the two seconds that its banner shows.
    pub fn banner(self) -> Signal<Option<LevelUp>> {
        self.signals.banner
    }

    /// 3, 2 and then 1, while the game counts down to resume.
    pub fn countdown(self) -> Signal<Option<u32>> {
        self.signals.countdown
    }

    /// How the game ended, once it has.
    pub fn ending(self) -> Signal<Option<Ending>> {
        self.signals.ending
    }

    /// Whether the player has put the result away to see the board.
    pub fn is_dismissed(self) -> Signal<bool> {
        self.signals.is_dismissed
    }

    /// The help that the player has had in this game. For a replay, it is that of the whole game.
    pub fn assists(self) -> Signal<Assists> {
        self.signals.assists
    }

    /// Whether the snake waits for each key.
    pub fn step_mode(self) -> Signal<bool> {
        self.signals.step_mode
    }

    /// It changes whenever another game takes the board.
    pub(crate) fn game_number(self) -> Signal<u32> {
        self.signals.game_number
    }

    pub(crate) fn pose(self) -> Pose {
        self.signals.sources.pose.get()
    }

    /// A memo of something in the snapshot that has no public signal.
    pub(crate) fn memo<T: PartialEq + Send + Sync + 'static>(self, pick: fn(&Snapshot) -> T) -> Signal<T> {
        memo(self.signals.sources.snapshot, pick)
    }

    pub(crate) fn set_stored_best(self, score: u32) {
        set_if_changed(&self.signals.sources.stored_best, Some(score));
    }

    pub(crate) fn set_new_best(self, is_new_best: bool) {
        set_if_changed(&self.signals.sources.is_new_best, is_new_best);
    }

    pub(super) fn snapshot(self) -> RwSignal<Snapshot> {
        self.signals.sources.snapshot
    }
}
