//! A record as text, and back. `docs/replay-format.md` is the specification.

mod entries;
mod header;
mod pasted;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::str::FromStr;
use std::sync::Arc;

use crate::engine::{Game, Record, Summary, Verification};
use crate::format::{FormatError, Kind};
pub(crate) use pasted::ENCODING_LAYERS;

const KIND: Kind = Kind::new(b'R', 2);
/// What comes before a replay's text in a link's fragment.
const MARKER: &str = "replay=";

/// Why a replay cannot be opened or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text ends before the replay does.
    #[error("the replay is cut off")]
    CutOff,
    /// The text is not a replay, or was changed on its way.
    #[error("the text is not a replay, or is damaged")]
    Damaged,
    /// A later release wrote it, in this version of the format: a later version, or one that this
    /// release knows but with a rule that it does not.
    #[error("the replay comes from a newer version of the game (format version {0})")]
    NewerVersion(u8),
    /// It is past 5,000,000 moves or 2 MB of text.
    #[error("a replay holds at most 5,000,000 moves and 2 MB of text")]
    TooLong,
    /// It is well formed, but no game could have gone that way.
    #[error("the replay breaks the rules of the game")]
    Impossible,
}

impl From<FormatError> for ReplayError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::CutOff => Self::CutOff,
            FormatError::Damaged => Self::Damaged,
            FormatError::TooLong => Self::TooLong,
            FormatError::NewerVersion(version) => Self::NewerVersion(version),
            FormatError::Unknown => Self::NewerVersion(KIND.version),
            FormatError::Impossible => Self::Impossible,
        }
    }
}

/// Plays a replay to its end and returns the result. It takes the replay's text, or a whole link
/// as people paste it.
///
/// A replay carries its own rules, so compare them with the ones that you expect.
///
/// # Errors
///
/// If the text is cut off, damaged, too long or from a newer release, or no game could have gone that way.
///
/// ```
/// use leptos_snake::{Mode, ReplayError, verify};
///
/// fn classic_score(text: &str) -> Result<Option<u32>, ReplayError> {
///     let game = verify(text)?;
///     Ok((game.rules == Mode::Classic.rules() && !game.assists.any()).then_some(game.score))
/// }
///
/// assert_eq!(classic_score("not a replay"), Err(ReplayError::Damaged));
/// ```
pub fn verify(text: &str) -> Result<Summary, ReplayError> {
    finish_verifying(begin_verifying(text)?)
}

/// The first half of [`verify`], for a caller that shows progress in between.
pub(crate) fn begin_verifying(text: &str) -> Result<Verification, ReplayError> {
    Ok(Verification::new(read(&pasted::clean(text)?)?))
}

pub(crate) fn finish_verifying(verification: Verification) -> Result<Summary, ReplayError> {
    let (record, game) = verification.finish();
    Ok(Summary::new(&game.ok_or(ReplayError::Impossible)?, record))
}

pub(crate) fn link_to(base: &str, text: &str) -> String {
    format!("{base}#{MARKER}{text}")
}

/// Whether a link says that it holds a replay.
pub(crate) fn is_in(link: &str) -> bool {
    pasted::mentions_replay(link)
}

/// The record in clean text, and the game as it leaves it.
pub(crate) fn decode(text: &str) -> Result<(Record, Game), ReplayError> {
    let (record, game) = Verification::new(read(text)?).finish();
    Ok((record, game.ok_or(ReplayError::Impossible)?))
}

/// The record in clean text, not yet checked against the rules.
fn read(text: &str) -> Result<Record, FormatError> {
    let (version, body) = KIND.open(text)?;
    let record =
        header::read(version, &body).and_then(|(record, rest)| Ok(Record { entries: entries::read(rest)?, ..record }));
    // Version 1 never gained anything, so there an unknown code can only be damage.
    record.map_err(|error| if version == 1 && error == FormatError::Unknown { FormatError::Damaged } else { error })
}

fn body_of(record: &Record) -> Vec<u8> {
    let mut body = header::write(record);
    entries::write(&record.entries, &mut body);
    body
}

impl Record {
    /// The replay's text, which is safe in a URL. [`verify`] opens it.
    ///
    /// # Errors
    ///
    /// [`ReplayError::TooLong`] past 5,000,000 steps or 2 MB of text.
    pub fn encode(&self) -> Result<String, ReplayError> {
        if self.ticks > Self::MAX_TICKS {
            return Err(ReplayError::TooLong);
        }
        Ok(KIND.seal(&body_of(self))?)
    }
}

/// Takes whatever [`verify`] takes.
impl FromStr for Record {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        verify(text).map(|summary| Arc::unwrap_or_clone(summary.record))
    }
}
