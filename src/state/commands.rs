//! What a controller can be told to do.

use leptos::prelude::*;

use super::SnakeController;
use crate::engine::{Direction, Pilot, Record, Rules, Setup};
use crate::session::{Command, Session};

impl SnakeController {
    /// Sends any command. Keys, touches, gamepads and buttons all arrive here.
    pub fn dispatch(self, command: Command) {
        if let Some(prepare) = self.before_command.try_get_value().flatten() {
            prepare.try_run(command);
        }
        self.change(|session| session.dispatch(command));
    }

    /// Runs `prepare` just before each command takes effect.
    pub(crate) fn before_each_command(self, prepare: Callback<Command>) {
        self.before_command.try_set_value(Some(prepare));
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

    /// Gives the keyboard to the game's view, as soon as one is mounted.
    pub fn focus(self) {
        self.wants_focus.try_set(true);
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

    /// Shows a recorded game, paused at its start. A new game returns to play.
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

    /// Pauses for a dialog or a hidden tab. It is no command, so it draws no focus and ends no demo.
    pub(crate) fn interrupt(self) {
        self.change(Session::interrupt);
    }

    pub(crate) fn set_step_mode(self, on: bool) {
        self.change(|session| session.set_step_mode(on));
    }

    /// Begins a new game if these differ from the setup's. A position stays for as long as it fits.
    pub(crate) fn amend_setup(self, rules: Option<Rules>, seed: Option<Option<u64>>) {
        let Some(old) = untrack(|| self.setup()) else { return };
        let new = Setup { seed: seed.unwrap_or(old.seed), ..rules.unwrap_or(old.rules).into() };
        if (new.rules, new.seed) != (old.rules, old.seed) {
            self.set_up(old.position.and_then(|position| new.clone().position(position).ok()).unwrap_or(new));
        }
    }
}
