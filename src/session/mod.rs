//! A sitting at the game: its status, who steers, and one game after another.

mod command;
mod dispatch;
mod event;
mod snapshot;
mod status;
#[cfg(test)]
mod tests;
mod timers;
mod turn_queue;
mod watching;

pub use command::Command;
pub use event::Event;
pub(crate) use snapshot::Snapshot;
pub use status::{Driver, Status};
pub(crate) use timers::{Schedule, Timer};

use std::collections::VecDeque;

use crate::engine::{
    Assist, Assists, Chance, Direction, Ending, Entry, Game, LevelUp, Pilot, Playback, Record, Setup, Speed, Step,
    Stream, Summary,
};
use turn_queue::TurnQueue;

/// A [`Driver`], with whatever it needs to choose each turn.
enum TurnSource {
    Player,
    Pilot(Box<dyn Pilot>),
    Demo(Box<dyn Pilot>),
    /// With the help that the game had at any point.
    Replay(Playback, Assists),
}

pub(crate) struct Session {
    /// What the next game starts from.
    setup: Setup,
    /// The seeds of unseeded games. Absent until the browser gives entropy, so that a server and
    /// a client render the same first board.
    seeds: Option<Chance>,
    game: Game,
    record: Record,
    /// Goes up whenever another game takes the place of `game`.
    game_number: u32,
    status: Status,
    source: TurnSource,
    turns: TurnQueue,
    step_mode: bool,
    rate_percent: u32,
    banner: Option<LevelUp>,
    countdown: Option<u8>,
    /// Set for a moment after an ending, so that a late key press cannot skip the result.
    guarded: bool,
    dismissed: bool,
    restarts: [u32; 4],
    events: VecDeque<Event>,
}

impl Session {
    pub(crate) fn new(setup: Setup) -> Self {
        let first = setup.clone().seed(setup.seed.unwrap_or(0));
        Self {
            setup,
            seeds: None,
            game: Game::new(first.clone()),
            record: Record::new(first),
            game_number: 0,
            status: Status::Ready,
            source: TurnSource::Player,
            turns: TurnQueue::default(),
            step_mode: false,
            rate_percent: 100,
            banner: None,
            countdown: None,
            guarded: false,
            dismissed: false,
            restarts: [0; 4],
            events: VecDeque::new(),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn driver(&self) -> Driver {
        match self.source {
            TurnSource::Player => Driver::Player,
            TurnSource::Pilot(_) => Driver::Pilot,
            TurnSource::Demo(_) => Driver::Demo,
            TurnSource::Replay(..) => Driver::Replay,
        }
    }

    /// Whether the game belongs to whoever is here, unlike a replay or a demo.
    fn is_the_players(&self) -> bool {
        matches!(self.driver(), Driver::Player | Driver::Pilot)
    }

    pub(crate) fn summary(&self) -> Summary {
        Summary::new(&self.game, self.record.clone())
    }

    /// Where the snake looks: the way that its next move goes.
    pub(crate) fn gaze(&self) -> Direction {
        self.turns.first().unwrap_or(self.game.scene().aim())
    }

    /// Whether replacing the game would lose something.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.is_the_players()
            && self.game.ticks() > 0
            && matches!(self.game.scene().ending(), None | Some(Ending::ReachedGoal))
    }

    pub(crate) fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub(crate) fn add_entropy(&mut self, entropy: u64) {
        self.seeds = Some(Chance::new(entropy, Stream::Seeds));
        if self.setup.seed.is_none() && self.game.ticks() == 0 && !self.is_watching() {
            (self.record, self.game) = self.deal();
            self.game_number = self.game_number.wrapping_add(1);
        }
    }

    pub(crate) fn set_up(&mut self, setup: Setup) {
        self.setup = setup;
        self.new_game();
    }

    pub(crate) fn set_step_mode(&mut self, step_mode: bool) {
        if self.step_mode != step_mode {
            self.step_mode = step_mode;
            self.turns = TurnQueue::default();
        }
    }

    pub(crate) fn set_pilot(&mut self, pilot: Option<Box<dyn Pilot>>) {
        self.end_demo();
        if !self.is_watching() {
            self.source = pilot.map_or(TurnSource::Player, TurnSource::Pilot);
            self.turns = TurnQueue::default();
            self.rate_percent = 100;
        }
    }

    /// Lets `pilot` play for show: on with a demo that was resting, and otherwise a new game.
    pub(crate) fn run_demo(&mut self, pilot: Box<dyn Pilot>) {
        if self.driver() != Driver::Demo || self.game.scene().ending().is_some() {
            self.new_game();
            self.source = TurnSource::Demo(pilot);
        }
        self.play();
    }

    /// Deals the visitor a game of their own in place of a demo.
    pub(crate) fn end_demo(&mut self) {
        if self.driver() == Driver::Demo {
            self.new_game();
        }
    }

    pub(crate) fn set_rate(&mut self, percent: u32) {
        self.rate_percent = percent.max(1);
    }

    /// Takes up a saved game where it stopped. `game` is `record` played to its end. The game that
    /// was on the board is set aside, not abandoned.
    pub(crate) fn restore(&mut self, record: Record, game: Game) {
        if let Some(speed) = game.scene().rules().speed() {
            self.setup.rules = self.setup.rules.with_speed(speed);
        }
        self.replace_game(record, game, TurnSource::Player);
        self.status = self.resting_status();
    }

    /// Changes what the next game starts from, and leaves this one as it is.
    pub(crate) fn set_next_setup(&mut self, setup: Setup) {
        self.setup = setup;
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.setup.rules = self.setup.rules.with_speed(speed);
        self.apply(Entry::Speed(speed));
    }

    fn deal(&mut self) -> (Record, Game) {
        let drawn = self.seeds.as_mut().map_or(0, |seeds| seeds.below(u32::MAX));
        let setup = self.setup.clone().seed(self.setup.seed.unwrap_or(drawn.into()));
        (Record::new(setup.clone()), Game::new(setup))
    }

    pub(crate) fn new_game(&mut self) {
        self.abandon();
        let (record, game) = self.deal();
        self.replace_game(record, game, TurnSource::Player);
    }

    fn abandon(&mut self) {
        if self.is_in_progress() {
            self.report(Event::Abandoned(self.summary()));
        }
    }

    fn replace_game(&mut self, record: Record, game: Game, source: TurnSource) {
        (self.record, self.game, self.source) = (record, game, source);
        self.game_number = self.game_number.wrapping_add(1);
        self.status = Status::Ready;
        self.turns = TurnQueue::default();
        self.rate_percent = 100;
        (self.banner, self.countdown, self.guarded, self.dismissed) = (None, None, false, false);
    }

    fn resting_status(&self) -> Status {
        match self.game.scene().ending() {
            None => Status::Paused,
            Some(ending) if ending.is_win() => Status::Won,
            Some(_) => Status::Over,
        }
    }

    fn waits_for_keys(&self) -> bool {
        self.step_mode && matches!(self.source, TurnSource::Player)
    }

    fn apply(&mut self, entry: Entry) -> bool {
        !self.is_watching() && self.record.apply(&mut self.game, entry)
    }

    fn report(&mut self, event: Event) {
        if self.is_the_players() {
            self.events.push_back(event);
        }
    }

    fn tick(&mut self) {
        match self.take_step() {
            Step::Ate(level_up) => {
                self.report(Event::Ate(self.game.scene().score()));
                if let Some(level_up) = level_up {
                    self.banner = Some(level_up);
                    self.restart(Timer::Banner);
                    self.report(Event::LevelUp(level_up));
                }
            }
            Step::TookBonus(points) => self.report(Event::TookBonus(points)),
            Step::Held => self.turns = TurnQueue::default(),
            Step::Moved | Step::Stopped => {}
        }
        if self.game.scene().ending().is_some() {
            self.end();
        } else if self.has_watched_it_all() {
            self.status = Status::Paused;
        }
        if self.has_watched_it_all() {
            self.events.push_back(Event::ReplayEnded);
        }
    }

    fn take_step(&mut self) -> Step {
        match &mut self.source {
            TurnSource::Replay(playback, _) => playback.step(&self.record, &mut self.game).unwrap_or(Step::Stopped),
            TurnSource::Pilot(pilot) | TurnSource::Demo(pilot) => self.record.step_with(&mut self.game, &mut **pilot),
            TurnSource::Player => {
                if self.step_mode {
                    self.apply(Entry::Assisted(Assist::StepMode));
                }
                if let Some(turn) = self.turns.pop() {
                    self.apply(Entry::Turn(turn));
                }
                self.record.step(&mut self.game)
            }
        }
    }

    fn end(&mut self) {
        self.status = self.resting_status();
        self.turns = TurnQueue::default();
        (self.banner, self.guarded) = (None, self.is_the_players());
        self.restart(Timer::Guard);
        let event = if self.status == Status::Won { Event::Won } else { Event::Over };
        self.report(event(self.summary()));
    }
}
