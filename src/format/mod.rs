//! What everything shared or stored has in common. `docs/replay-format.md` is the specification.

mod envelope;
mod rules;

pub(crate) use envelope::{Kind, checksum};
pub(crate) use rules::{CoreRules, Extension, WireRules};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Why a text cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormatError {
    CutOff,
    Damaged,
    TooLong,
    /// Its version is later than this release knows.
    NewerVersion(u8),
    /// Its version is known, but it names a rule or a value that a later release added.
    Unknown,
    /// It is well formed, but describes something that the game does not allow.
    Impossible,
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_else(|_| unreachable!("wire structs have known lengths"))
}

/// A value from the front of `bytes`, and the bytes after it.
pub(crate) fn take<Wire: DeserializeOwned>(bytes: &[u8]) -> Result<(Wire, &[u8]), FormatError> {
    postcard::take_from_bytes(bytes).map_err(|error| match error {
        // This is how serde reports a variant that it does not know.
        postcard::Error::SerdeDeCustom => FormatError::Unknown,
        _ => FormatError::Damaged,
    })
}

/// A value that fills `bytes`. Anything after it was added by a later release.
pub(crate) fn from_bytes<Wire: DeserializeOwned>(bytes: &[u8]) -> Result<Wire, FormatError> {
    match take(bytes)? {
        (value, []) => Ok(value),
        _ => Err(FormatError::Unknown),
    }
}

/// An enum is stored as its place in its `ALL` list, so those lists only ever grow at the end.
pub(crate) fn from_code<T: Copy>(all: &[T], code: u8) -> Result<T, FormatError> {
    all.get(usize::from(code)).copied().ok_or(FormatError::Unknown)
}

/// `bytes` without anything that cannot be part of a sealed text, such as line breaks and quote marks.
pub(crate) fn only_the_alphabet(bytes: &[u8]) -> String {
    bytes
        .iter()
        .filter(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte))
        .map(|&byte| char::from(byte))
        .collect()
}
