//! The wrapping of everything shared or stored: kind, version, length, body and checksum.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};

use super::FormatError;

/// Left for the rest of a link or a file, so that whatever is written can be opened.
const ROOM_AROUND: usize = 2_000;
const HEADER_BYTES: usize = 6;
const CHECKSUM_BYTES: usize = 4;
/// Built on first use, since the table does not compress.
static CRC: LazyLock<Crc<u32>> = LazyLock::new(|| Crc::<u32>::new(&CRC_32_ISO_HDLC));

/// One kind of text. Each has its own version, and every earlier version is still read.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub letter: u8,
    pub version: u8,
    /// In characters.
    pub longest: usize,
}

pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

impl Kind {
    pub(crate) const fn new(letter: u8, version: u8) -> Self {
        Self { letter, version, longest: 2_000_000 }
    }

    pub(crate) fn seal(self, body: &[u8]) -> Result<String, FormatError> {
        if text_length(body.len()) > self.longest - ROOM_AROUND {
            return Err(FormatError::TooLong);
        }
        let mut bytes = [&[self.letter, self.version][..], &(body.len() as u32).to_le_bytes(), body].concat();
        bytes.extend(checksum(&bytes).to_le_bytes());
        Ok(URL_SAFE_NO_PAD.encode(bytes))
    }

    /// The version and the body. The header says where the text ends, so whatever follows is ignored.
    pub(crate) fn open(self, text: &str) -> Result<(u8, Vec<u8>), FormatError> {
        let first = |characters: usize| {
            let encoded = text.as_bytes().get(..characters).ok_or(FormatError::CutOff)?;
            URL_SAFE_NO_PAD.decode(encoded).map_err(|_| FormatError::Damaged)
        };
        let (version, length) = match first(HEADER_BYTES * 4 / 3)?[..] {
            [letter, version @ 1..=255, a, b, c, d] if letter == self.letter => {
                (version, u32::from_le_bytes([a, b, c, d]))
            }
            _ => return Err(FormatError::Damaged),
        };
        if version > self.version {
            return Err(FormatError::NewerVersion(version));
        }
        if text_length(length as usize) > self.longest {
            return Err(FormatError::TooLong);
        }
        match first(text_length(length as usize))?.split_last_chunk() {
            Some((sealed, sum)) if checksum(sealed) == u32::from_le_bytes(*sum) => {
                Ok((version, sealed[HEADER_BYTES..].to_vec()))
            }
            _ => Err(FormatError::Damaged),
        }
    }
}

fn text_length(body: usize) -> usize {
    body.saturating_add(HEADER_BYTES + CHECKSUM_BYTES).saturating_mul(4).div_ceil(3)
}
