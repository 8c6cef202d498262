//! What each command does in each status.

use super::timers::COUNTDOWN_FROM;
use super::{Command, Driver, Event, Session, Status, Timer};
use crate::engine::{Direction, Ending, Entry};

impl Session {
    pub(crate) fn dispatch(&mut self, command: Command) {
        self.events.push_back(Event::Commanded(command));
        self.end_demo();
        let ended = matches!(self.status, Status::Over | Status::Won);
        let course = self.turns.last().unwrap_or(self.game.scene().heading());
        match command {
            Command::Turn(direction) => self.steer(direction),
            Command::TurnLeft => self.steer(course.anticlockwise()),
            Command::TurnRight => self.steer(course.clockwise()),
            Command::Ahead => self.steer(course),
            Command::Play | Command::PlayAfterCountdown | Command::Confirm | Command::TogglePause
                if self.has_watched_it_all() =>
            {
                self.seek(0);
                self.play();
            }
            // A press during the guard renews it, so mashing never gets through.
            Command::Confirm | Command::Cancel if self.guarded => self.restart(Timer::Guard),
            Command::Confirm if self.game.scene().ending() == Some(Ending::ReachedGoal) => self.keep_going(),
            Command::Confirm if ended => self.new_game(),
            Command::Cancel | Command::Dismiss if ended => self.dismissed = true,
            Command::Play | Command::Confirm => self.play(),
            Command::PlayAfterCountdown => self.count_in(),
            Command::TogglePause if self.status == Status::Paused => self.play(),
            Command::Pause | Command::Cancel | Command::TogglePause => self.pause(),
            Command::NewGame => self.new_game(),
            Command::KeepGoing => self.keep_going(),
            Command::Dismiss => {}
            Command::SetSpeed(speed) => self.set_speed(speed),
        }
    }

    fn steer(&mut self, direction: Direction) {
        if self.is_watching() || matches!(self.status, Status::Over | Status::Won) {
            return;
        }
        if self.driver() == Driver::Pilot {
            self.set_pilot(None);
        }
        let moves_at_once = (self.status == Status::Ready || self.step_mode) && self.game.scene().can_turn(direction);
        self.turns.push(direction, self.game.scene());
        self.play();
        if moves_at_once {
            self.tick();
        }
    }

    pub(super) fn play(&mut self) {
        let event = match self.status {
            Status::Ready => Event::Started,
            Status::Paused => Event::Resumed,
            _ => return,
        };
        (self.status, self.countdown) = (Status::Running, None);
        self.restart(Timer::Move);
        self.report(event);
    }

    fn count_in(&mut self) {
        // Only a player racing the clock needs time to get ready.
        if self.status != Status::Paused || self.step_mode || self.driver() != Driver::Player {
            self.play();
        } else if self.countdown.is_none() {
            self.countdown = Some(COUNTDOWN_FROM);
            self.restart(Timer::Countdown);
        }
    }

    /// Pauses for something that has the player's attention. A demo has no player, and goes on.
    pub(crate) fn interrupt(&mut self) {
        if self.driver() != Driver::Demo {
            self.pause();
        }
    }

    pub(crate) fn pause(&mut self) {
        self.countdown = None;
        if self.status == Status::Running {
            self.status = Status::Paused;
            self.report(Event::Paused);
        }
    }

    fn keep_going(&mut self) {
        if self.apply(Entry::KeepGoing) {
            (self.status, self.guarded, self.dismissed) = (Status::Paused, false, false);
            self.count_in();
        }
    }
}
