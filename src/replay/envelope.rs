//! The wrapping of everything shared or stored: kind, version, length, body and checksum.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};

use super::ReplayError;

pub(super) const MAX_TEXT: usize = 2_000_000;
/// Left for the rest of a link, so that whatever is written can be opened.
const ROOM_FOR_AN_ADDRESS: usize = 2_000;
const VERSION: u8 = 1;
const HEADER_BYTES: usize = 6;
const CHECKSUM_BYTES: usize = 4;
/// Built on first use, since the table does not compress.
static CRC: LazyLock<Crc<u32>> = LazyLock::new(|| Crc::<u32>::new(&CRC_32_ISO_HDLC));

#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum Kind {
    Replay = b'R',
    Settings = b'S',
    Scores = b'B',
    Visits = b'V',
}

pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

pub(crate) fn seal(kind: Kind, body: &[u8]) -> Result<String, ReplayError> {
    if text_length(body.len()) > MAX_TEXT - ROOM_FOR_AN_ADDRESS {
        return Err(ReplayError::TooLong);
    }
    let mut bytes = [&[kind as u8, VERSION][..], &(body.len() as u32).to_le_bytes(), body].concat();
    bytes.extend(checksum(&bytes).to_le_bytes());
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

/// The body. The header says where the text ends, so whatever follows is ignored.
pub(crate) fn open(kind: Kind, text: &str) -> Result<Vec<u8>, ReplayError> {
    let first = |characters: usize| {
        let encoded = text.as_bytes().get(..characters).ok_or(ReplayError::CutOff)?;
        URL_SAFE_NO_PAD.decode(encoded).map_err(|_| ReplayError::Damaged)
    };
    let length = match first(HEADER_BYTES * 4 / 3)?[..] {
        [found, VERSION, a, b, c, d] if found == kind as u8 => u32::from_le_bytes([a, b, c, d]) as usize,
        [found, version @ 2..=255, ..] if found == kind as u8 => return Err(ReplayError::NewerVersion(version)),
        _ => return Err(ReplayError::Damaged),
    };
    if text_length(length) > MAX_TEXT {
        return Err(ReplayError::TooLong);
    }
    match first(text_length(length))?.split_last_chunk() {
        Some((sealed, sum)) if checksum(sealed) == u32::from_le_bytes(*sum) => Ok(sealed[HEADER_BYTES..].to_vec()),
        _ => Err(ReplayError::Damaged),
    }
}

fn text_length(body: usize) -> usize {
    body.saturating_add(HEADER_BYTES + CHECKSUM_BYTES).saturating_mul(4).div_ceil(3)
}
