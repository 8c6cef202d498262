//! A record as text, and back. `docs/replay-format.md` is the specification.

mod entries;
pub(crate) mod envelope;
mod pasted;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(crate) mod wire;

use std::str::FromStr;
use std::sync::Arc;

use crate::engine::{Game, Record, Summary};
use envelope::Kind;
use wire::WireGame;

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
    /// A later release wrote it, in this version of the format.
    #[error("the replay is in version {0} of the format, which is newer than this release")]
    NewerVersion(u8),
    /// It is past 5,000,000 moves or 2 MB of text.
    #[error("a replay holds at most 5,000,000 moves and 2 MB of text")]
    TooLong,
    /// It is well formed, but no game could have gone that way.
    #[error("the replay breaks the rules of the game")]
    Impossible,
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
    let (record, game) = decode(&pasted::clean(text)?)?;
    Ok(Summary::new(&game, record))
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
    let body = envelope::open(Kind::Replay, text)?;
    let (header, rest) = postcard::take_from_bytes::<WireGame>(&body).map_err(|_| ReplayError::Damaged)?;
    if header.ticks > Record::MAX_TICKS {
        return Err(ReplayError::TooLong);
    }
    let record = Record {
        ticks: header.ticks,
        setup: header.setup().ok_or(ReplayError::Impossible)?,
        entries: entries::read(rest).ok_or(ReplayError::Damaged)?,
    };
    let game = record.play().ok_or(ReplayError::Impossible)?;
    Ok((record, game))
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
        let mut body = wire::to_bytes(&WireGame::new(self));
        entries::write(&self.entries, &mut body);
        envelope::seal(Kind::Replay, &body)
    }
}

/// Takes whatever [`verify`] takes.
impl FromStr for Record {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        verify(text).map(|summary| Arc::unwrap_or_clone(summary.record))
    }
}
