//! The timers that a session wants running, and what it does when one fires.

use super::{Session, Status, TurnSource};

pub(super) const COUNTDOWN_FROM: u8 = 3;
const COUNTDOWN_MS: u32 = 500;
const BANNER_MS: u32 = 2000;
/// How long the keys must rest before they can dismiss a result.
const GUARD_MS: u32 = 500;
/// Faster play than this makes several moves at once, since no display would show them all.
const FRAME_MS: u32 = 16;
const MOST_MOVES_AT_ONCE: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timer {
    Move,
    Countdown,
    Banner,
    Guard,
}

impl Timer {
    pub(crate) const ALL: [Self; 4] = [Self::Move, Self::Countdown, Self::Banner, Self::Guard];
}

/// How a timer repeats. A change to either field starts it afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Schedule {
    /// In milliseconds.
    pub period: u32,
    pub restarts: u32,
}

impl Session {
    pub(crate) fn schedule(&self, timer: Timer) -> Option<Schedule> {
        let period = match timer {
            Timer::Move => (self.status == Status::Running && !self.waits_for_keys()).then(|| self.tempo().0),
            Timer::Countdown => self.countdown.map(|_| COUNTDOWN_MS),
            Timer::Banner => self.banner.map(|_| BANNER_MS),
            Timer::Guard => self.guarded.then_some(GUARD_MS),
        }?;
        Some(Schedule { period, restarts: self.restarts[timer as usize] })
    }

    /// `has_time` can cut a batch of fast-forward moves short.
    pub(crate) fn fire(&mut self, timer: Timer, has_time: &dyn Fn() -> bool) {
        if self.schedule(timer).is_none() {
            return;
        }
        match timer {
            Timer::Move => {
                self.tick();
                for _ in 1..self.tempo().1 {
                    if self.status != Status::Running || !has_time() {
                        break;
                    }
                    self.tick();
                }
            }
            Timer::Countdown => match self.countdown {
                Some(count @ 2..) => self.countdown = Some(count - 1),
                _ => self.play(),
            },
            Timer::Banner => self.banner = None,
            Timer::Guard => self.guarded = false,
        }
    }

    pub(super) fn restart(&mut self, timer: Timer) {
        self.restarts[timer as usize] = self.restarts[timer as usize].wrapping_add(1);
    }

    pub(super) fn move_lasts(&self) -> u32 {
        self.game.scene().interval() * 100 / self.percent_of_pace()
    }

    fn percent_of_pace(&self) -> u32 {
        if matches!(self.source, TurnSource::Player) { 100 } else { self.rate_percent }
    }

    /// The period, and the moves made in each.
    fn tempo(&self) -> (u32, u32) {
        if self.move_lasts() >= FRAME_MS {
            return (self.move_lasts(), 1);
        }
        let (scaled, percent) = (self.game.scene().interval() * 100, self.percent_of_pace());
        let moves = FRAME_MS.saturating_mul(percent).div_ceil(scaled).min(MOST_MOVES_AT_ONCE);
        ((scaled * moves / percent).max(FRAME_MS), moves)
    }
}
