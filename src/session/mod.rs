//! A sitting at the game: its status, who steers, and one game after another.

mod command;
mod dispatch;
mod event;
mod readout;
#[cfg(test)]
mod tests;
mod timers;
mod turn_queue;
mod watching;

pub use command::Command;
pub use event::{Event, Status};
pub(crate) use readout::Readout;
pub(crate) use timers::{Beat, Timer};

use std::collections::VecDeque;

use crate::engine::{
    Assist, Chance, Direction, Ending, Entry, Game, LevelUp, Pilot, Playback, Record, Setup, Step, Stream, Summary,
};
use turn_queue::TurnQueue;

enum Driver {
    Player,
    Pilot(Box<dyn Pilot>),
    Replay(Playback),
}

pub(crate) struct Session {
    /// What the next game starts from.
    setup: Setup,
    /// The seeds of unseeded games. Absent until the browser gives entropy, so that a server and
    /// a client render the same first board.
    seeds: Option<Chance>,
    game: Game,
    record: Record,
    /// Counts the times that `game` was swapped rather than stepped.
    swaps: u32,
    status: Status,
    driver: Driver,
    turns: TurnQueue,
    step_mode: bool,
    rate_percent: u32,
    banner: Option<LevelUp>,
    countdown: Option<u8>,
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
            swaps: 0,
            status: Status::Ready,
            driver: Driver::Player,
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

    pub(crate) fn swaps(&self) -> u32 {
        self.swaps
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
        !self.is_watching()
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
            self.swaps = self.swaps.wrapping_add(1);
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
        if !self.is_watching() {
            self.driver = pilot.map_or(Driver::Player, Driver::Pilot);
            self.turns = TurnQueue::default();
            self.rate_percent = 100;
        }
    }

    /// Lets `pilot` play this game on, or a new one.
    pub(crate) fn demonstrate(&mut self, pilot: Box<dyn Pilot>, afresh: bool) {
        if afresh {
            self.new_game();
        }
        self.set_pilot(Some(pilot));
        self.play();
    }

    pub(crate) fn set_rate(&mut self, percent: u32) {
        self.rate_percent = percent.max(1);
    }

    /// Takes up a saved game where it stopped. `game` is `record` played to its end.
    pub(crate) fn restore(&mut self, record: Record, game: Game) {
        if let Some(speed) = game.scene().rules().speed() {
            self.setup.rules = self.setup.rules.with_speed(speed);
        }
        self.swap(record, game, Driver::Player);
        self.status = self.resting_status();
    }

    fn deal(&mut self) -> (Record, Game) {
        let drawn = self.seeds.as_mut().map_or(0, |seeds| seeds.below(u32::MAX));
        let setup = self.setup.clone().seed(self.setup.seed.unwrap_or(drawn.into()));
        (Record::new(setup.clone()), Game::new(setup))
    }

    pub(crate) fn new_game(&mut self) {
        let (record, game) = self.deal();
        self.swap(record, game, Driver::Player);
    }

    fn swap(&mut self, record: Record, game: Game, driver: Driver) {
        if self.is_in_progress() {
            self.report(Event::Abandoned(self.summary()));
        }
        (self.record, self.game, self.driver) = (record, game, driver);
        self.swaps = self.swaps.wrapping_add(1);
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
        self.step_mode && matches!(self.driver, Driver::Player)
    }

    fn apply(&mut self, entry: Entry) -> bool {
        !self.is_watching() && self.record.apply(&mut self.game, entry)
    }

    fn report(&mut self, event: Event) {
        if !self.is_watching() {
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
    }

    fn take_step(&mut self) -> Step {
        let (turn, assist) = match &mut self.driver {
            Driver::Replay(playback) => return playback.step(&self.record, &mut self.game).unwrap_or(Step::Stopped),
            Driver::Pilot(pilot) => (Some(pilot.steer(self.game.scene())), Some(Assist::Autopilot)),
            Driver::Player => (self.turns.pop(), self.step_mode.then_some(Assist::StepMode)),
        };
        for entry in [assist.map(Entry::Assisted), turn.map(Entry::Turn)].into_iter().flatten() {
            self.apply(entry);
        }
        let step = self.record.step(&mut self.game);
        if assist == Some(Assist::Autopilot) {
            self.apply(Entry::KeepGoing);
        }
        step
    }

    fn end(&mut self) {
        self.status = self.resting_status();
        self.turns = TurnQueue::default();
        (self.banner, self.guarded) = (None, true);
        self.restart(Timer::Guard);
        let event = if self.status == Status::Won { Event::Won } else { Event::Over };
        self.report(event(self.summary()));
    }
}
