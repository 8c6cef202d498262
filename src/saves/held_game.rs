//! The game on this tab's board, and how it stands to the stored one of the same name.
//!
//! A stored game is replaced only by its own continuation. If two tabs take one game different
//! ways, it becomes two games.

use super::unfinished::replay_in;
use super::{Home, Saves, Trouble, Unfinished};
use crate::engine::{Game, Record, Setup, Summary};
use crate::format::checksum;
use crate::replay::decode;

pub(super) struct HeldGame {
    label: Unfinished,
    /// The checksum of the stored text, as this tab last read or wrote it.
    stored: Option<u32>,
    /// The steps and entries that the game had when it was last opened or offered for saving.
    progress: (u32, usize),
    is_unsaved: bool,
    /// Another tab has erased everything, so the game is stored again only if it is played on.
    pub(super) was_erased: bool,
}

/// What storage holds for a held game.
enum Stored {
    Nothing,
    /// The same game, no further on than this tab has it.
    NoFurther,
    /// The same game, which another tab has played on or has finished.
    Further(Box<(Record, Game)>),
    /// The game after another tab took it a different way, or something that cannot be read.
    Another,
}

fn progress_of(record: &Record) -> (u32, usize) {
    (record.ticks, record.entries.len())
}

impl Saves {
    /// Holds and returns the game that `home` opens on, if there is one.
    pub(crate) fn open_latest(&mut self, home: &Home) -> Option<(Record, Game)> {
        self.check_for_erasure();
        let games = self.unfinished_games();
        let mut has_unreadable = games.len() < self.game_names().len();
        for label in games.into_iter().filter(|label| label.may_open_on(home)) {
            match self.read_game(&label.name) {
                Some((record, game)) if home.deals(&record) => {
                    self.hold(label, &record);
                    return Some((record, game));
                }
                Some(_) => {}
                None => has_unreadable = true,
            }
        }
        if has_unreadable {
            self.note(Trouble::CannotRead);
        }
        None
    }

    /// Holds and returns a listed game, with the setup of a link that would open on it. The next
    /// save makes it the one played last.
    pub(crate) fn open_named(&mut self, name: &str) -> Option<(Record, Game, Setup)> {
        self.check_for_erasure();
        let label = self.label_of(name)?;
        let Some((record, game)) = self.read_game(name) else {
            self.note(Trouble::CannotRead);
            return None;
        };
        let (link, played_at) = (label.link(&record), self.next_played_at());
        self.hold(Unfinished { played_at, ..label }, &record).is_unsaved = true;
        Some((record, game, link))
    }

    /// Holds the stored game that `record` is a state of, for a view that is mounted in mid-game.
    pub(crate) fn recognise(&mut self, record: &Record) {
        self.check_for_erasure();
        for label in self.unfinished_games() {
            if let Some((stored, _)) = self.read_game(&label.name).filter(|(stored, _)| record.continues(stored)) {
                self.hold(label, &stored);
                return;
            }
        }
    }

    /// The held game as another tab has left it, if that is further on than `record`.
    pub(crate) fn newer_state(&mut self, record: &Record) -> Option<(Record, Game)> {
        self.check_for_erasure();
        let name = self.held.as_ref()?.label.name.clone();
        let Stored::Further(newer) = self.compare(record) else { return None };
        self.held = None;
        if let Some(label) = self.label_of(&name) {
            self.hold(label, &newer.0);
        }
        Some(*newer)
    }

    /// Saves the game on the board, and the bests that it has set.
    pub(crate) fn save_game(&mut self, summary: &Summary, home: &Home) {
        let Some((mut label, stored)) = self.prepare(summary) else { return };
        // A version 1 game that was only looked at writes nothing, so a full store gives up nothing for it.
        if label.has_a_date() {
            self.add_scores(label.id(), summary, false);
        }
        let is_unsaved = self.held.as_ref().is_some_and(|held| held.is_unsaved);
        if !is_unsaved && matches!(stored, Stored::NoFurther) {
            return;
        }
        let Ok(replay) = summary.record.encode() else { return self.note(Trouble::TooLongToSave) };
        label.add_home(home);
        if label.to_text(&replay).is_some_and(|text| self.set_or_make_room(&label.name, &text, true)) {
            self.hold(label, &summary.record);
            self.drop_old_games();
        }
    }

    /// Lists the result of a game that has ended or was abandoned. Unless it `can_go_on`, it gives
    /// up its place. Returns whether the best under its rules is now its own.
    pub(crate) fn end_game(&mut self, summary: &Summary, can_go_on: bool) -> bool {
        let prepared = self.prepare(summary);
        if !can_go_on {
            self.held = None;
        }
        let Some((label, _)) = prepared else { return false };
        if !can_go_on {
            // First, since that makes room for the result.
            self.remove(&label.name);
        }
        self.add_scores(label.id(), summary, true);
        self.scores().best(summary.rules).is_some_and(|best| best.game == label.id())
    }

    /// Brings the held game up to date with `summary`, and returns the label to write it under.
    /// `None` means that this tab has nothing to add.
    fn prepare(&mut self, summary: &Summary) -> Option<(Unfinished, Stored)> {
        self.check_for_erasure();
        let (mut stored, progress) = (self.compare(&summary.record), progress_of(&summary.record));
        let mut held = self.held.take().unwrap_or_else(|| self.new_held_game(summary));
        if held.progress != progress {
            held.label = Unfinished {
                rules: summary.current_rules,
                score: summary.score,
                played_at: self.next_played_at(),
                ..held.label
            };
            (held.progress, held.is_unsaved, held.was_erased) = (progress, true, false);
        }
        if let Stored::Another = stored {
            (held.label.name, held.stored, stored) = (self.new_game_name(), None, Stored::Nothing);
        }
        let label = (!held.was_erased && !matches!(stored, Stored::Further(_))).then(|| held.label.clone());
        self.held = Some(held);
        Some((label?, stored))
    }

    fn compare(&mut self, record: &Record) -> Stored {
        let Some(held) = &self.held else { return Stored::Nothing };
        let (label, last_seen) = (held.label.clone(), held.stored);
        let Some(text) = self.get(&label.name) else {
            return self
                .finished_elsewhere(&label, record)
                .map_or(Stored::Nothing, |ended| Stored::Further(ended.into()));
        };
        if last_seen == Some(checksum(text.as_bytes())) {
            return Stored::NoFurther;
        }
        match decode(replay_in(&text)) {
            Ok((theirs, _)) if record.continues(&theirs) => Stored::NoFurther,
            Ok((theirs, game)) if theirs.continues(record) => Stored::Further((theirs, game).into()),
            _ => Stored::Another,
        }
    }

    /// The game played on from `record` to its end, if it is among the recent ones.
    pub(super) fn finished_elsewhere(&mut self, label: &Unfinished, record: &Record) -> Option<(Record, Game)> {
        let played = self.scores().recent.into_iter().find(|played| played.game == label.id())?;
        let (ended, game) = decode(&self.replay(&played)?).ok()?;
        (game.scene().ending().is_some() && ended.ticks > record.ticks && ended.continues(record))
            .then_some((ended, game))
    }

    fn hold(&mut self, label: Unfinished, record: &Record) -> &mut HeldGame {
        let stored = self.get(&label.name).map(|text| checksum(text.as_bytes()));
        self.held.insert(HeldGame {
            label,
            stored,
            progress: progress_of(record),
            is_unsaved: false,
            was_erased: false,
        })
    }

    fn new_held_game(&self, summary: &Summary) -> HeldGame {
        let (name, rules) = (self.new_game_name(), summary.rules);
        let label = Unfinished { name, rules, score: 0, played_at: 0, is_own: false, link_has_seed: None };
        HeldGame { label, stored: None, progress: (0, 0), is_unsaved: true, was_erased: false }
    }
}
