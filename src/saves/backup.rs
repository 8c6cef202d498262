//! Everything stored, as one text that another browser can merge into its own.

use super::documents::Document;
use super::settings::Settings;
use super::unfinished::replay_in;
use super::{MemoryStore, Saves, Scores, Unfinished};
use crate::engine::Record;
use crate::format::{FormatError, Kind, from_bytes, only_the_alphabet, to_bytes};

pub(crate) const MOST_BACKUP_BYTES: usize = 10_000_000;
/// Short of the file's limit by what line ends of any kind can add.
const KIND: Kind = Kind { letter: b'F', version: 1, longest: 9_600_000 };
const TITLE: &str = "leptos-snake backup";
/// Mail clients leave lines of this length alone.
const LINE_LENGTH: usize = 72;

/// Why a backup was not restored. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// The file is something else.
    #[error("the file is not a backup of this game")]
    NotABackup,
    /// The file ends before the backup does.
    #[error("the backup is cut off")]
    CutOff,
    /// The file was changed on its way.
    #[error("the backup is damaged")]
    Damaged,
    /// A later release wrote it.
    #[error("the backup comes from a newer version of the game")]
    NewerVersion,
    /// The file is over 10 MB.
    #[error("a backup is at most 10 MB")]
    TooLarge,
}

impl From<FormatError> for RestoreError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::CutOff => Self::CutOff,
            FormatError::NewerVersion(_) | FormatError::Unknown => Self::NewerVersion,
            FormatError::Damaged | FormatError::TooLong | FormatError::Impossible => Self::Damaged,
        }
    }
}

/// Stored names, each with its text.
type Entries = Vec<(String, String)>;

fn entry<T: Document>(document: &T) -> Option<(String, String)> {
    Some((T::NAME.into(), document.to_text()?))
}

fn to_file(entries: &Entries) -> Option<String> {
    let text = KIND.seal(&to_bytes(entries)).ok()?;
    let lines = text.as_bytes().chunks(LINE_LENGTH).filter_map(|line| str::from_utf8(line).ok());
    Some([TITLE].into_iter().chain(lines).flat_map(|line| [line, "\n"]).collect())
}

/// Only base64's own characters count, so line ends, a BOM and UTF-16's zeros make no difference.
fn from_file(file: &[u8]) -> Result<Entries, RestoreError> {
    if file.len() > MOST_BACKUP_BYTES {
        return Err(RestoreError::TooLarge);
    }
    let (text, title) = (only_the_alphabet(file), only_the_alphabet(TITLE.as_bytes()));
    match text.split_once(&title) {
        Some((_, sealed)) => Ok(from_bytes(&KIND.open(sealed)?.1)?),
        None => Err(RestoreError::NotABackup),
    }
}

impl Scores {
    /// A backup of these alone, without their replays.
    pub(crate) fn to_backup(&self) -> Option<String> {
        to_file(&vec![entry(self)?])
    }
}

impl Saves {
    /// Everything that this release can read. `None` if that is past the limit.
    pub(crate) fn backup(&mut self) -> Option<String> {
        let mut entries = vec![entry(&self.settings())?, entry(&self.scores())?];
        entries.extend(self.replays_by_worth(true));
        for label in self.unfinished_games() {
            if self.read_game(&label.name).is_some() {
                entries.push((label.name.clone(), label.to_text(replay_in(&self.get(&label.name)?))?));
            }
        }
        to_file(&entries)
    }

    /// Merges a backup into what is stored. It reads the whole file before it writes anything.
    pub(crate) fn restore(&mut self, file: &[u8]) -> Result<(), RestoreError> {
        let entries = from_file(file)?;
        let store = MemoryStore::default();
        let mut theirs = Self::new(Box::new(store.clone()), "", self.world);
        let is_known =
            |name: &str| ["game", "replay-", Scores::NAME, Settings::NAME].iter().any(|known| name.starts_with(known));
        let has_unknown = entries.iter().any(|(name, _)| !is_known(name));
        store.entries().extend(entries.into_iter().map(|(name, text)| (format!("{}{name}", theirs.prefix), text)));

        let (settings, scores) = (theirs.settings(), theirs.scores());
        let names = theirs.game_names();
        let games: Option<Vec<_>> =
            names.iter().map(|name| Some((theirs.label_of(name)?, theirs.read_game(name)?.0))).collect();
        // A backup holds only what its writer could read, and its checksum was right.
        let games = games.filter(|_| !has_unknown && theirs.troubles.is_empty()).ok_or(RestoreError::NewerVersion)?;

        self.change_settings(&|own| {
            (own.rules, own.preferences) = (own.rules.or(settings.rules), own.preferences.or(settings.preferences));
        });
        let replays: Vec<_> = theirs.replays_by_worth(true).into_iter().map(|(_, text)| text).collect();
        let mut merged = self.scores();
        merged.merge(scores);
        self.store_scores(merged, &replays);
        if !games.is_empty() {
            let names = self.game_names();
            let own: Vec<_> = names.into_iter().filter_map(|name| Some((self.read_game(&name)?.0, name))).collect();
            for (label, record) in games {
                self.restore_game(label, &record, &own);
            }
            self.drop_old_games();
        }
        Ok(())
    }

    /// `own` is each stored game's record and name.
    fn restore_game(&mut self, label: Unfinished, record: &Record, own: &[(Record, String)]) {
        if own.iter().any(|(ours, _)| ours.continues(record)) || self.finished_elsewhere(&label, record).is_some() {
            return;
        }
        let name = match own.iter().find(|(ours, name)| *name == label.name && record.continues(ours)) {
            None if self.get(&label.name).is_some() => self.new_game_name(),
            _ => label.name.clone(),
        };
        let label = Unfinished { name, ..label };
        if let Some(text) = record.encode().ok().and_then(|replay| label.to_text(&replay)) {
            self.set_or_make_room(&label.name, &text, true);
        }
    }
}
