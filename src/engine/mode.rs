//! The six modes, as data.

use super::{Cell, Edges, Maze, Pace, Rules, RulesBuilder, Scoring, Spec, Speed, Start};
use crate::names::display_and_parse_by_name;

/// A ready-made set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// 31×31. Every 10 segments bring a faster level, and length 70 wins.
    #[default]
    Classic,
    /// 64×40. Every food takes 1 ms off the interval.
    Marathon,
    /// 20×20, at three speeds.
    Pocket,
    /// 28×15, at two moves a second.
    Relaxed,
    /// 20×20, at a steady pace.
    Retro,
    /// 18×16, at three speeds, with a tick of grace before a crash.
    Arcade,
}

impl Mode {
    /// Every mode, the default first.
    pub const ALL: [Self; 6] = [Self::Classic, Self::Marathon, Self::Pocket, Self::Relaxed, Self::Retro, Self::Arcade];

    /// The name used in links and markup.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Marathon => "marathon",
            Self::Pocket => "pocket",
            Self::Relaxed => "relaxed",
            Self::Retro => "retro",
            Self::Arcade => "arcade",
        }
    }

    /// The mode's rules, unchanged.
    pub fn rules(self) -> Rules {
        Rules { spec: self.spec(), portals: None }
    }

    /// The mode's rules as a base for your own.
    pub fn builder(self) -> RulesBuilder {
        RulesBuilder::new(self)
    }

    pub(super) fn spec(self) -> Spec {
        let base = |width, height, length, (column, row), pace| Spec {
            mode: self,
            width,
            height,
            start: Start::At { head: Cell::new(column, row), length },
            pace,
            scoring: Scoring::PerFood,
            levels: false,
            goal: None,
            tail_is_safe: false,
            reverses_alone: false,
            grace: false,
            edges: Edges::Solid,
            maze: Maze::None,
            foods: 1,
            bonus: false,
            portals: false,
            peaceful: false,
        };
        let ramp = |start, per_level, per_food| Pace::Ramp { start, floor: 50, per_level, per_food };
        let choice = |intervals, speed| Pace::Choice { intervals, speed };
        match self {
            Self::Classic => Spec {
                start: Start::Roaming { head: None },
                scoring: Scoring::TenTimesLength,
                levels: true,
                goal: Some(70),
                ..base(31, 31, 1, (0, 0), ramp(300, 50, 0))
            },
            Self::Marathon => Spec { tail_is_safe: true, ..base(64, 40, 5, (4, 25), ramp(150, 0, 1)) },
            Self::Pocket => base(20, 20, 3, (2, 2), choice([200, 100, 50], Speed::Slow)),
            Self::Relaxed => Spec { reverses_alone: true, ..base(28, 15, 1, (13, 7), Pace::steady(500)) },
            Self::Retro => base(20, 20, 3, (3, 2), Pace::steady(300)),
            Self::Arcade => Spec {
                tail_is_safe: true,
                grace: true,
                ..base(18, 16, 4, (4, 8), choice([180, 135, 90], Speed::Normal))
            },
        }
    }
}

display_and_parse_by_name!(Mode);
