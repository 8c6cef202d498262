//! A record's setup and length as bytes. These structs are frozen: anything new is an extension.

use serde::{Deserialize, Serialize};

use crate::engine::{Cell, Dealing, Direction, Position, Record, Rules, Setup};
use crate::format::{CoreRules, Extension, FormatError, WireRules, from_code, take, to_bytes};

/// What follows the rules, in both versions.
#[derive(Serialize, Deserialize)]
struct WireRun {
    seed: u64,
    position: Option<WirePosition>,
    ticks: u32,
}

#[derive(Serialize, Deserialize)]
struct WirePosition {
    /// Columns and rows in turn.
    snake: Vec<u8>,
    heading: u8,
    foods: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct WireHeader {
    rules: WireRules,
    run: WireRun,
    dealing: u8,
    extensions: Vec<Extension>,
}

pub(super) fn write(record: &Record) -> Vec<u8> {
    let Setup { rules, seed, position, dealing } = &record.setup;
    let flatten = |cells: &[Cell]| cells.iter().flat_map(|cell| [cell.column, cell.row]).collect();
    let position = position.as_ref().map(|position| WirePosition {
        snake: flatten(&position.snake),
        heading: position.heading as u8,
        foods: flatten(&position.foods),
    });
    let run = WireRun { seed: seed.unwrap_or(0), position, ticks: record.ticks };
    to_bytes(&WireHeader { rules: WireRules::new(rules), run, dealing: *dealing as u8, extensions: Vec::new() })
}

/// A record with no entries yet, and the bytes that hold them.
pub(super) fn read(version: u8, body: &[u8]) -> Result<(Record, &[u8]), FormatError> {
    if version == 1 {
        let ((rules, run), rest) = take::<(CoreRules, WireRun)>(body)?;
        return Ok((run.record(rules.rules()?, Dealing::ByRank)?, rest));
    }
    let (header, rest) = take::<WireHeader>(body)?;
    if !header.extensions.is_empty() {
        return Err(FormatError::Unknown);
    }
    Ok((header.run.record(header.rules.rules()?, from_code(&Dealing::ALL, header.dealing)?)?, rest))
}

impl WireRun {
    fn record(self, rules: Rules, dealing: Dealing) -> Result<Record, FormatError> {
        if self.ticks > Record::MAX_TICKS {
            return Err(FormatError::TooLong);
        }
        let mut setup = Setup { dealing, ..Setup::new(rules).seed(self.seed) };
        if let Some(position) = self.position {
            setup =
                position.read().and_then(|position| setup.position(position).ok()).ok_or(FormatError::Impossible)?;
        }
        Ok(Record { ticks: self.ticks, ..Record::new(setup) })
    }
}

impl WirePosition {
    fn read(self) -> Option<Position> {
        let cells = |bytes: &[u8]| match bytes.as_chunks() {
            (pairs, []) => Some(pairs.iter().map(|&[column, row]| Cell::new(column, row)).collect()),
            _ => None,
        };
        let heading = from_code(&Direction::ALL, self.heading).ok()?;
        Some(Position { snake: cells(&self.snake)?, heading, foods: cells(&self.foods)? })
    }
}
