//! Connects a game to what is stored for it.

use gloo_events::EventListener;
use leptos::prelude::*;

use super::SnakeContext;
use crate::browser::effect::effect;
use crate::browser::storage::LocalStorage;
use crate::engine::{Rules, Summary};
use crate::saves::{Played, Saves, Settings, Slot, best_score};
use crate::session::{Event, Status};

const SAVE_EVERY_MS: u32 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Own,
    Link,
    Demo,
}

type StoreChoice = fn(Keeper, &dyn Fn(&mut Settings));

#[derive(Clone, Copy)]
pub(crate) struct Keeper {
    cx: SnakeContext,
    saves: StoredValue<Saves>,
    purpose: Purpose,
    /// Newest first.
    pub(super) games: RwSignal<Vec<Played>>,
    pub(super) store_choice: StoreChoice,
}

impl Keeper {
    pub(super) fn attach(name: &str, purpose: Purpose, cx: SnakeContext, host_sets_rules: bool) {
        let keeper = Self {
            cx,
            saves: StoredValue::new(Saves::new(Box::new(LocalStorage), name)),
            purpose,
            games: RwSignal::new(Vec::new()),
            store_choice: Self::store_choice,
        };
        cx.keeper.set_value(Some(keeper));
        // Only a browser loads, so a command during server rendering never reaches storage.
        let is_loaded = StoredValue::new(false);
        cx.game.subscribe(move |event| {
            if is_loaded.try_get_value() == Some(true) {
                keeper.on_event(event);
            }
        });
        let save_soon = move || cx.game.between_moves(move || keeper.save_game());
        cx.game.every(SAVE_EVERY_MS, |now| now.status == Status::Running && !now.watching, save_soon);
        effect(move |_| {
            untrack(|| keeper.load(host_sets_rules));
            is_loaded.set_value(true);
            on_cleanup(move || keeper.save_game());
            EventListener::new(&window(), "pagehide", move |_| keeper.save_game())
        });
        effect(move |_| {
            let best = keeper.best_under(cx.game.readout().scored_rules);
            cx.standing.update(|standing| standing.best = Some(best));
        });
    }

    /// Uses the saves, then tells the player of any new trouble.
    pub(super) fn with<T>(self, use_saves: impl FnOnce(&mut Saves) -> T) -> Option<T> {
        let result = self.saves.try_update_value(use_saves);
        while let Some(trouble) = self.saves.try_update_value(Saves::next_trouble).flatten() {
            self.cx.notify(trouble.into());
        }
        result
    }

    /// Picks up what other tabs have added.
    pub(super) fn refresh(self) {
        self.games.try_set(self.with(Saves::games).unwrap_or_default());
    }

    pub(super) fn erase(self) {
        self.cx.game.new_game();
        self.with(Saves::erase);
        self.cx.wish(&|wishes| (wishes.chosen, wishes.remembered) = Default::default());
        self.refresh();
    }

    fn load(self, host_sets_rules: bool) {
        let (game, settings) = (self.cx.game, self.with(Saves::settings).unwrap_or_default());
        self.cx.wish(&|wishes| wishes.remembered = settings.preferences);
        self.refresh();
        if game.now().watching || game.peek(|session| session.game().ticks()) != Some(0) {
            return;
        }
        if self.purpose == Purpose::Own && !host_sets_rules {
            game.amend(settings.rules, None);
        }
        if let Some((record, saved)) = self.slot().and_then(|slot| self.with(|saves| saves.load_game(slot))?) {
            game.change(|session| session.restore(record, saved));
        }
    }

    fn slot(self) -> Option<Slot> {
        match self.purpose {
            Purpose::Own => Some(Slot::Own),
            Purpose::Link => self.cx.game.peek(|session| Slot::visit(session.setup())),
            Purpose::Demo => None,
        }
    }

    fn best_under(self, rules: Rules) -> u32 {
        self.games.try_with(|games| best_score(games, rules)).unwrap_or(0)
    }

    fn on_event(self, event: &Event) {
        match event {
            _ if self.cx.is_attracting() => {}
            Event::Started => self.refresh(),
            Event::Paused => self.save_game(),
            Event::Over(summary) | Event::Won(summary) | Event::Abandoned(summary) => {
                // One that was won and then dropped is on the list already.
                let is_listed = matches!(event, Event::Abandoned(_)) && summary.ending.is_some();
                self.with(Saves::forget_game);
                let is_new_best = summary.score > 0 && !is_listed && self.add_result(summary);
                self.cx.standing.try_update(|standing| standing.is_new_best = is_new_best);
                self.save_game();
            }
            _ => {}
        }
    }

    /// Returns whether it is a new best.
    fn add_result(self, summary: &Summary) -> bool {
        let before = self.with(Saves::games).unwrap_or_default();
        self.with(|saves| saves.add_game(summary, (js_sys::Date::now() / 1000.0) as u64));
        self.refresh();
        !summary.assists.any() && summary.score > best_score(&before, summary.rules)
    }

    fn save_game(self) {
        let Some(slot) = self.slot().filter(|_| !self.cx.is_attracting()) else { return };
        self.with(|saves| {
            self.cx.game.peek(|session| session.is_in_progress().then(|| saves.save_game(slot, session.record())))
        });
    }

    fn store_choice(self, change: &dyn Fn(&mut Settings)) {
        self.with(|saves| {
            saves.change_settings(&|settings| {
                let own_rules = settings.rules;
                change(settings);
                if self.purpose != Purpose::Own {
                    settings.rules = own_rules;
                }
            });
        });
    }
}
