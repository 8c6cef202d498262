//! How long a move lasts.

use std::fmt;
use std::str::FromStr;

use crate::names::{self, UnknownName};

/// One of a mode's three speed choices. `pocket` calls them easy, medium and hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Speed {
    /// The longest interval.
    Slow,
    /// The middle interval.
    Normal,
    /// The shortest interval.
    Fast,
}

impl Speed {
    /// Every choice, slowest first.
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    /// The name used in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
        }
    }

    /// The name used in links to `pocket`.
    pub(crate) const fn difficulty(self) -> &'static str {
        match self {
            Self::Slow => "easy",
            Self::Normal => "medium",
            Self::Fast => "hard",
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// It also takes the names that `pocket` uses.
impl FromStr for Speed {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let names = [Self::ALL.map(Self::name), Self::ALL.map(Self::difficulty)];
        names::find(text, names.as_flattened()).map(|place| Self::ALL[place % Self::ALL.len()])
    }
}

/// All figures are milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pace {
    Ramp { start: u16, floor: u16, per_level: u16, per_food: u16 },
    Choice { intervals: [u16; 3], speed: Speed },
}

impl Pace {
    pub(super) const fn steady(interval: u16) -> Self {
        Self::Ramp { start: interval, floor: interval, per_level: 0, per_food: 0 }
    }

    pub(super) fn interval(self, level: u32, eaten: u32) -> u32 {
        match self {
            Self::Ramp { start, floor, per_level, per_food } => {
                let gained = u32::from(per_level)
                    .saturating_mul(level.saturating_sub(1))
                    .saturating_add(u32::from(per_food).saturating_mul(eaten));
                u32::from(start).saturating_sub(gained).max(floor.into())
            }
            Self::Choice { intervals, speed } => intervals[speed as usize].into(),
        }
    }

    /// The same ramp from another interval, which also replaces any speed choice.
    pub(super) fn starting_at(self, start: u16) -> Self {
        match self {
            Self::Ramp { floor, per_level, per_food, .. } if per_level > 0 || per_food > 0 => {
                Self::Ramp { start, floor: floor.min(start), per_level, per_food }
            }
            _ => Self::steady(start),
        }
    }

    pub(super) fn extremes(self) -> [u16; 3] {
        match self {
            Self::Ramp { start, floor, .. } => [start, floor, floor],
            Self::Choice { intervals, .. } => intervals,
        }
    }
}
