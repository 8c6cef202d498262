//! Loads a game from storage, and saves it as it is played.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::engine::Summary;
use crate::saves::{Saves, Slot, best_score};
use crate::session::{Driver, Event, Status};
use crate::state::{Choices, Purpose, SavedData, SnakeController};

const SAVE_EVERY_MS: u32 = 3_000;

/// `host_sets_rules` keeps the player's stored rules from replacing the host's.
pub(crate) fn use_saves(game: SnakeController, saved: SavedData, choices: Choices, host_sets_rules: bool) {
    // Only a browser loads, so a command during server rendering never reaches storage.
    let is_loaded = StoredValue::new(false);
    game.subscribe(move |event| {
        if is_loaded.try_get_value() == Some(true) {
            on_event(game, saved, event);
        }
    });
    Effect::new(move |_| {
        untrack(|| load(game, saved, choices, host_sets_rules));
        is_loaded.set_value(true);
        let _ = use_event_listener(window(), ev::pagehide, move |_| save_game(game, saved));
        on_cleanup(move || save_game(game, saved));
    });

    let is_played =
        game.memo(|now| now.status == Status::Running && matches!(now.driver, Driver::Player | Driver::Pilot));
    game.use_interval(SAVE_EVERY_MS, is_played, move || game.between_moves(move || save_game(game, saved)));

    let scored_rules = game.memo(|now| now.scored_rules);
    Effect::new(move |_| game.set_stored_best(best_score(&saved.games.read(), scored_rules.get())));
}

fn load(game: SnakeController, saved: SavedData, choices: Choices, host_sets_rules: bool) {
    let settings = saved.with(Saves::settings).unwrap_or_default();
    choices.load(settings.preferences);
    saved.refresh();
    let has_begun = game.with_session_untracked(|session| session.game().ticks()) != Some(0);
    if has_begun || game.driver().get() == Driver::Replay {
        return;
    }
    if saved.purpose == Purpose::Own && !host_sets_rules {
        game.amend_setup(settings.rules, None);
    }
    if let Some((record, unfinished)) = slot(game, saved).and_then(|slot| saved.with(|saves| saves.load_game(slot))?) {
        game.change(|session| session.restore(record, unfinished));
    }
}

fn slot(game: SnakeController, saved: SavedData) -> Option<Slot> {
    match saved.purpose {
        Purpose::Own => Some(Slot::Own),
        Purpose::Link => game.with_session_untracked(|session| Slot::visit(session.setup())),
        Purpose::Demo => None,
    }
}

fn on_event(game: SnakeController, saved: SavedData, event: &Event) {
    match event {
        Event::Started => saved.refresh(),
        Event::Paused => save_game(game, saved),
        Event::Over(summary) | Event::Won(summary) | Event::Abandoned(summary) => {
            // One that was won and then dropped is on the list already.
            let is_listed = matches!(event, Event::Abandoned(_)) && summary.ending.is_some();
            saved.with(Saves::forget_game);
            game.set_new_best(summary.score > 0 && !is_listed && add_result(saved, summary));
            save_game(game, saved);
        }
        _ => {}
    }
}

/// Returns whether it is a new best.
fn add_result(saved: SavedData, summary: &Summary) -> bool {
    let best = || best_score(&saved.with(Saves::games).unwrap_or_default(), summary.rules);
    let before = best();
    saved.with(|saves| saves.add_game(summary, (js_sys::Date::now() / 1000.0) as u64));
    saved.refresh();
    best() > before
}

fn save_game(game: SnakeController, saved: SavedData) {
    let Some(slot) = slot(game, saved) else { return };
    saved.with(|saves| {
        game.with_session_untracked(|session| session.is_in_progress().then(|| saves.save_game(slot, session.record())))
    });
}
