//! A record's entries as bytes: one for an ordinary turn, and a long form for the rest.

use crate::engine::{Assist, Direction, Entry, Speed};
use crate::format::{FormatError, from_code, take, to_bytes};

const LONG_FORM: u8 = 0;
/// Kept to mark the next entry as a second snake's.
const RESERVED: u8 = 1;
/// No straight run on a board with solid edges is longer.
const LONGEST_SHORT_GAP: u32 = 127;
/// What the first short turn is measured from.
const FIRST_COURSE: Direction = Direction::Right;
/// An entry's place here is its code in the long form.
const CODES: [Entry; 10] = [
    Entry::Turn(Direction::Up),
    Entry::Turn(Direction::Right),
    Entry::Turn(Direction::Down),
    Entry::Turn(Direction::Left),
    Entry::Speed(Speed::Slow),
    Entry::Speed(Speed::Normal),
    Entry::Speed(Speed::Fast),
    Entry::KeepGoing,
    Entry::Assisted(Assist::Autopilot),
    Entry::Assisted(Assist::StepMode),
];

pub(super) fn write(entries: &[(u32, Entry)], bytes: &mut Vec<u8>) {
    let (mut last_tick, mut course) = (0, FIRST_COURSE);
    bytes.reserve(entries.len());
    for &(tick, entry) in entries {
        let gap = tick - std::mem::replace(&mut last_tick, tick);
        if let Entry::Turn(turn) = entry {
            let before = std::mem::replace(&mut course, turn);
            let clockwise = turn == before.clockwise();
            if (clockwise || turn == before.anticlockwise()) && (1..=LONGEST_SHORT_GAP).contains(&gap) {
                bytes.push((gap as u8) << 1 | u8::from(clockwise));
                continue;
            }
        }
        let code = CODES.iter().position(|&known| known == entry).expect("every entry has a code") as u8;
        bytes.extend(to_bytes(&(LONG_FORM, gap, code)));
    }
}

pub(super) fn read(mut bytes: &[u8]) -> Result<Vec<(u32, Entry)>, FormatError> {
    let (mut tick, mut course) = (0_u32, FIRST_COURSE);
    let mut entries = Vec::with_capacity(bytes.len());
    while let Some((&first, rest)) = bytes.split_first() {
        let (gap, entry, rest) = match first {
            LONG_FORM => {
                let ((gap, code), rest) = take::<(u32, u8)>(rest)?;
                (gap, from_code(&CODES, code)?, rest)
            }
            RESERVED => return Err(FormatError::Unknown),
            _ => {
                let turn = if first & 1 == 1 { course.clockwise() } else { course.anticlockwise() };
                (u32::from(first >> 1), Entry::Turn(turn), rest)
            }
        };
        if let Entry::Turn(turn) = entry {
            course = turn;
        }
        tick = tick.checked_add(gap).ok_or(FormatError::Damaged)?;
        entries.push((tick, entry));
        bytes = rest;
    }
    Ok(entries)
}
