//! The context through which a view reaches what is stored under its key.

use leptos::prelude::*;

use super::{Notices, Purpose, SnakeController, StorageKey, set_if_changed};
use crate::browser::storage::{BROWSER, LocalStorage};
use crate::engine::{Ending, Rules, Summary};
use crate::saves::{Home, MemoryStore, Saves, Scores, Store};
use crate::session::{Driver, Session};

#[derive(Clone, Copy)]
pub(crate) struct SavedData {
    game: SnakeController,
    saves: StoredValue<Saves>,
    notices: Notices,
    purpose: Purpose,
    /// The rules to go back to once the player's own are erased. `None` if the host sets the rules.
    default_rules: Option<Rules>,
    pub scores: RwSignal<Scores>,
    /// Notified whenever anything stored may have changed.
    pub changed: Trigger,
}

impl SavedData {
    /// It reads nothing yet, since a server has no storage.
    pub(crate) fn new(game: SnakeController, key: &StorageKey, host_sets_rules: bool, notices: Notices) -> Self {
        let store: Box<dyn Store> = match use_context::<MemoryStore>() {
            Some(of_a_test) => Box::new(of_a_test),
            None => Box::new(LocalStorage),
        };
        Self {
            game,
            saves: StoredValue::new(Saves::new(store, &key.name, BROWSER)),
            notices,
            purpose: key.purpose,
            default_rules: (key.purpose == Purpose::Own && !host_sets_rules).then(|| game.rules().get_untracked()),
            scores: RwSignal::new(Scores::default()),
            changed: Trigger::new(),
        }
    }

    /// Uses the saves, then tells the player of any new trouble.
    pub(crate) fn with<T>(self, use_saves: impl FnOnce(&mut Saves) -> T) -> Option<T> {
        let result = self.saves.try_update_value(use_saves);
        while let Some(trouble) = self.saves.try_update_value(Saves::next_trouble).flatten() {
            self.notices.add(trouble.into());
        }
        result
    }

    /// Reads the scores afresh, with whatever other tabs have added.
    pub(crate) fn refresh(self) {
        if let Some(scores) = self.with(Saves::scores) {
            set_if_changed(&self.scores, scores);
            self.changed.notify();
        }
    }

    /// Opens on the player's stored `rules` and their unfinished game, unless one has begun already.
    pub(crate) fn open(self, rules: Option<Rules>) {
        // A controller can outlive its view, and its game must not then be stored a second time.
        self.game.with_session_untracked(|session| {
            session.is_in_progress().then(|| self.with(|saves| saves.recognise(session.record())))
        });
        let is_untouched = |session: &Session| session.game().ticks() == 0 && session.driver() != Driver::Replay;
        if self.purpose == Purpose::Demo || self.game.with_session_untracked(is_untouched) != Some(true) {
            return;
        }
        if self.default_rules.is_some() {
            self.game.amend_setup(rules, None);
        }
        let Some(home) = self.home() else { return };
        let Some((record, game)) = self.with(|saves| saves.open_latest(&home)).flatten() else { return };
        self.game.change(|session| {
            session.restore(record, game);
            // The game may have been left at another speed than the one that its link names.
            if let Home::Link(link) = &home
                && let Some(speed) = link.rules.speed()
            {
                session.set_speed(speed);
            }
        });
    }

    /// Puts a listed game on the board. The one that was there stays in the list.
    pub(crate) fn resume(self, name: &str) {
        self.save();
        if let Some((record, game, link)) = self.with(|saves| saves.open_named(name)).flatten() {
            self.game.change(|session| {
                session.restore(record, game);
                if self.purpose != Purpose::Own {
                    session.set_next_setup(link);
                }
            });
        }
        self.save();
    }

    /// Takes up the game as another tab has left it, if that is further on.
    pub(crate) fn catch_up(self) {
        let newer = self.game.with_session_untracked(|session| self.with(|saves| saves.newer_state(session.record())));
        if let Some((record, game)) = newer.flatten().flatten() {
            self.game.set_new_best(false);
            self.game.change(|session| session.restore(record, game));
        }
    }

    /// Saves the game on the board, if it could go on.
    pub(crate) fn save(self) {
        let summary = self.game.with_session_untracked(|session| session.is_in_progress().then(|| session.summary()));
        if let (Some(summary), Some(home)) = (summary.flatten().filter(|summary| self.keeps(summary)), self.home()) {
            self.with(|saves| saves.save_game(&summary, &home));
        }
        self.refresh();
    }

    pub(crate) fn end(self, summary: &Summary, is_abandoned: bool) {
        let can_go_on = summary.ending == Some(Ending::ReachedGoal) && !is_abandoned;
        let is_new_best = self.keeps(summary) && self.with(|saves| saves.end_game(summary, can_go_on)) == Some(true);
        self.game.set_new_best(is_new_best);
        self.save();
    }

    pub(crate) fn erase(self) {
        self.game.new_game();
        self.game.amend_setup(self.default_rules, None);
        self.with(Saves::erase);
        self.refresh();
    }

    /// Keeps the player's choice of rules for their next visit, unless this one began from a link.
    pub(crate) fn remember_rules(self, rules: Rules) {
        if self.purpose == Purpose::Own {
            self.with(|saves| saves.change_settings(&|settings| settings.rules = Some(rules)));
        }
    }

    /// On a page that plays itself, a game is kept only if the autopilot had no hand in it, or the
    /// player scored before handing over.
    fn keeps(self, summary: &Summary) -> bool {
        self.purpose != Purpose::Demo || !summary.assists.autopilot || summary.bests().next().is_some()
    }

    fn home(self) -> Option<Home> {
        match self.purpose {
            Purpose::Own => Some(Home::Own),
            Purpose::Link | Purpose::Demo => {
                self.game.with_session_untracked(|session| Home::Link(session.setup().clone()))
            }
        }
    }
}
