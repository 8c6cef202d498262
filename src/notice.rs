//! Problems that the player should hear of.

use crate::engine::{Field, PositionError, RulesError};
use crate::i18n::{Strings, fill};
use crate::names::UnknownName;
use crate::replay::ReplayError;
use crate::saves::{RestoreError, Trouble};

/// The most of a player's own text that a message repeats.
const QUOTED_CHARACTERS: usize = 24;

/// A message for `.snake-notice`, worded when it is shown so that it follows the language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice(Cause);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    BadValue { name: &'static str, value: String, accepts: Accepts },
    NoSpeedChoice,
    Rules(RulesError),
    Position(PositionError),
    Replay(ReplayError),
    UnreadableRules,
    Storage(Trouble),
    Restore(RestoreError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Accepts {
    Numbers(u64, u64),
    Names(Vec<&'static str>),
    Date,
    Colours,
}

impl From<Field> for Accepts {
    fn from(field: Field) -> Self {
        Self::Numbers((*field.range().start()).into(), (*field.range().end()).into())
    }
}

impl From<UnknownName> for Accepts {
    fn from(error: UnknownName) -> Self {
        Self::Names(error.accepted)
    }
}

impl From<Cause> for Notice {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

impl From<Trouble> for Notice {
    fn from(trouble: Trouble) -> Self {
        Self(Cause::Storage(trouble))
    }
}

impl From<RestoreError> for Notice {
    fn from(error: RestoreError) -> Self {
        Self(Cause::Restore(error))
    }
}

impl Notice {
    pub(crate) fn bad_value(name: &'static str, value: &str, accepts: Accepts) -> Self {
        let mut quoted: String = value.chars().take(QUOTED_CHARACTERS).collect();
        if quoted.len() < value.len() {
            quoted.push('…');
        }
        Self(Cause::BadValue { name, value: quoted, accepts })
    }

    /// Whether it says why a value was not taken, and so is outdated by the next one entered.
    pub(crate) fn is_a_refusal(&self) -> bool {
        matches!(self.0, Cause::BadValue { .. } | Cause::Rules(_))
    }

    /// The message in one language.
    pub fn text(&self, strings: &Strings) -> String {
        match &self.0 {
            Cause::BadValue { name, value, accepts } => {
                let accepts = match accepts {
                    Accepts::Numbers(least, most) => fill(strings.whole_numbers, &[least, most]),
                    Accepts::Names(names) => names.join(strings.list_separator),
                    Accepts::Date => strings.dates.into(),
                    Accepts::Colours => strings.colour_lists.into(),
                };
                fill(strings.bad_value, &[name, value, &accepts])
            }
            Cause::Rules(RulesError::OutOfRange { field, value }) => {
                Self::bad_value(field.name(), &value.to_string(), (*field).into()).text(strings)
            }
            Cause::Rules(RulesError::MazeTooLarge(maze)) => {
                fill(strings.maze_too_large, &[&maze.name(), &maze.smallest_side()])
            }
            Cause::Position(detail) => fill(strings.bad_position, &[detail]),
            Cause::NoSpeedChoice => strings.no_speed_choice.into(),
            Cause::Rules(RulesError::NoRoomForPortals) => strings.no_room_for_portals.into(),
            Cause::Replay(ReplayError::CutOff) => strings.replay_cut_off.into(),
            Cause::Replay(ReplayError::NewerVersion(_)) => strings.replay_too_new.into(),
            Cause::Replay(ReplayError::TooLong) => strings.replay_too_long.into(),
            Cause::Replay(_) | Cause::Rules(RulesError::StartBlocked) => strings.replay_damaged.into(),
            Cause::UnreadableRules => strings.rules_unreadable.into(),
            Cause::Storage(Trouble::CannotSave) => strings.cannot_save.into(),
            Cause::Storage(Trouble::CannotRead) => strings.cannot_read.into(),
            Cause::Storage(Trouble::TooLongToSave) => strings.too_long_to_save.into(),
            Cause::Restore(RestoreError::NotABackup) => strings.not_a_backup.into(),
            Cause::Restore(RestoreError::CutOff) => strings.backup_cut_off.into(),
            Cause::Restore(RestoreError::Damaged) => strings.backup_damaged.into(),
            Cause::Restore(RestoreError::NewerVersion) => strings.backup_too_new.into(),
            Cause::Restore(RestoreError::TooLarge) => strings.backup_too_large.into(),
        }
    }
}
