//! Version 1 of a game's header. These structs are frozen: a change needs a new version.
//!
//! An enum is stored as its place in its `ALL` list, so those lists only ever grow at the end.

use serde::{Deserialize, Serialize};

use crate::engine::{
    Cell, Direction, Edges, Maze, Mode, Pace, Position, Record, Rules, Scoring, Setup, Spec, Speed, Start,
};

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_else(|_| unreachable!("wire structs have known lengths"))
}

pub(crate) fn from_code<T: Copy>(all: &[T], code: u8) -> Option<T> {
    all.get(usize::from(code)).copied()
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireGame {
    rules: WireRules,
    seed: u64,
    position: Option<WirePosition>,
    pub ticks: u32,
}

#[derive(Serialize, Deserialize)]
struct WirePosition {
    /// Columns and rows in turn.
    snake: Vec<u8>,
    heading: u8,
    foods: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WireRules {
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

impl WireGame {
    pub(super) fn new(record: &Record) -> Self {
        let Setup { rules, seed, position } = &record.setup;
        let flatten = |cells: &[Cell]| cells.iter().flat_map(|cell| [cell.column, cell.row]).collect();
        let position = position.as_ref().map(|position| WirePosition {
            snake: flatten(&position.snake),
            heading: position.heading as u8,
            foods: flatten(&position.foods),
        });
        Self { rules: WireRules::new(rules), seed: seed.unwrap_or(0), position, ticks: record.ticks }
    }

    pub(super) fn setup(&self) -> Option<Setup> {
        let setup = Setup::new(self.rules.rules()?).seed(self.seed);
        let Some(WirePosition { snake, heading, foods }) = &self.position else { return Some(setup) };
        let cells = |bytes: &[u8]| match bytes.as_chunks() {
            (pairs, []) => Some(pairs.iter().map(|&[column, row]| Cell::new(column, row)).collect()),
            _ => None,
        };
        let heading = from_code(&Direction::ALL, *heading)?;
        setup.position(Position { snake: cells(snake)?, heading, foods: cells(foods)? }).ok()
    }
}

impl WireRules {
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

    pub(crate) fn rules(&self) -> Option<Rules> {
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
        spec.validate().ok()
    }
}
