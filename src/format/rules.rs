//! Rules as bytes. These structs are frozen: a new rule is an extension, with a tag of its own.

use serde::{Deserialize, Serialize};

use super::{FormatError, from_code};
use crate::engine::{Cell, Edges, Maze, Mode, Pace, Rules, Scoring, Spec, Speed, Start};

/// A tag and its bytes. It is written only where it is used, so adding one changes no other text.
pub(crate) type Extension = (u8, Vec<u8>);

/// Rules as version 2 writes them.
#[derive(Serialize, Deserialize)]
pub(crate) struct WireRules {
    core: CoreRules,
    extensions: Vec<Extension>,
}

impl WireRules {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { core: CoreRules::new(rules), extensions: Vec::new() }
    }

    pub(crate) fn rules(&self) -> Result<Rules, FormatError> {
        // No tag is in use yet, so any is from a later release.
        if self.extensions.is_empty() { self.core.rules() } else { Err(FormatError::Unknown) }
    }
}

/// The rules that version 1 had.
#[derive(Serialize, Deserialize)]
pub(crate) struct CoreRules {
    mode: u8,
    width: u8,
    height: u8,
    start: WireStart,
    pace: WirePace,
    goal: Option<u16>,
    edges: u8,
    maze: u8,
    foods: u8,
    /// From the lowest bit: ten-times-length scoring, levels, safe tail, reversing alone, grace,
    /// bonus, portals, peaceful.
    switches: u8,
}

#[derive(Serialize, Deserialize)]
enum WireStart {
    At(u8, u8, u8),
    Random,
    Roaming(u8, u8),
}

#[derive(Serialize, Deserialize)]
enum WirePace {
    Ramp(u16, u16, u16, u16),
    Choice(u16, u16, u16, u8),
}

impl CoreRules {
    pub(crate) fn new(rules: &Rules) -> Self {
        let spec = rules.spec;
        let switches = [
            spec.scoring == Scoring::TenTimesLength,
            spec.levels,
            spec.tail_is_safe,
            spec.reverses_alone,
            spec.grace,
            spec.bonus,
            spec.portals,
            spec.peaceful,
        ];
        Self {
            mode: spec.mode as u8,
            width: spec.width,
            height: spec.height,
            start: match spec.start {
                Start::At { head, length } => WireStart::At(head.column, head.row, length),
                Start::Roaming { head: None } => WireStart::Random,
                Start::Roaming { head: Some(head) } => WireStart::Roaming(head.column, head.row),
            },
            pace: match spec.pace {
                Pace::Ramp { start, floor, per_level, per_food } => WirePace::Ramp(start, floor, per_level, per_food),
                Pace::Choice { intervals: [slow, normal, fast], speed } => {
                    WirePace::Choice(slow, normal, fast, speed as u8)
                }
            },
            goal: spec.goal,
            edges: spec.edges as u8,
            maze: spec.maze as u8,
            foods: spec.foods,
            switches: switches.into_iter().rev().fold(0, |bits, on| bits << 1 | u8::from(on)),
        }
    }

    pub(crate) fn rules(&self) -> Result<Rules, FormatError> {
        let on = |bit: u8| self.switches >> bit & 1 == 1;
        let spec = Spec {
            mode: from_code(&Mode::ALL, self.mode)?,
            width: self.width,
            height: self.height,
            start: match self.start {
                WireStart::At(column, row, length) => Start::At { head: Cell::new(column, row), length },
                WireStart::Random => Start::Roaming { head: None },
                WireStart::Roaming(column, row) => Start::Roaming { head: Some(Cell::new(column, row)) },
            },
            pace: match self.pace {
                WirePace::Ramp(start, floor, per_level, per_food) => Pace::Ramp { start, floor, per_level, per_food },
                WirePace::Choice(slow, normal, fast, speed) => {
                    Pace::Choice { intervals: [slow, normal, fast], speed: from_code(&Speed::ALL, speed)? }
                }
            },
            goal: self.goal,
            edges: from_code(&Edges::ALL, self.edges)?,
            maze: from_code(&Maze::ALL, self.maze)?,
            foods: self.foods,
            scoring: if on(0) { Scoring::TenTimesLength } else { Scoring::PerFood },
            levels: on(1),
            tail_is_safe: on(2),
            reverses_alone: on(3),
            grace: on(4),
            bonus: on(5),
            portals: on(6),
            peaceful: on(7),
        };
        spec.validate().or(Err(FormatError::Impossible))
    }
}
