//! When a game is loaded, saved, and brought up to date with other tabs.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::saves::Saves;
use crate::session::{Command, Driver, Event, Status};
use crate::state::{Choices, SavedData, SnakeController};

const SAVE_EVERY_MS: u32 = 3_000;

pub(crate) fn use_saves(game: SnakeController, saved: SavedData, choices: Choices) {
    // Only a browser loads, so a command during server rendering never reaches storage.
    let is_loaded = StoredValue::new(false);
    game.subscribe(move |event| match event {
        _ if is_loaded.try_get_value() != Some(true) => {}
        Event::Started => saved.refresh(),
        Event::Paused => saved.save(),
        Event::Over(summary) | Event::Won(summary) => saved.end(summary, false),
        Event::Abandoned(summary) => saved.end(summary, true),
        _ => {}
    });
    Effect::new(move |_| {
        untrack(|| {
            let settings = saved.with(Saves::settings).unwrap_or_default();
            choices.load(settings.preferences);
            saved.open(settings.rules);
            saved.refresh();
        });
        is_loaded.set_value(true);
        follow_other_tabs(game, saved);
        let _ = use_event_listener(window(), ev::pagehide, move |_| saved.save());
        on_cleanup(move || saved.save());
    });

    let is_played =
        game.memo(|now| now.status == Status::Running && matches!(now.driver, Driver::Player | Driver::Pilot));
    game.use_interval(SAVE_EVERY_MS, is_played, move || game.between_moves(move || saved.save()));

    Effect::new(move |_| {
        let rules = game.scored_rules().get();
        game.set_stored_best(saved.scores.read().best(rules).map_or(0, |best| best.score));
    });
}

/// A game at rest takes up what another tab has made of it: as soon as this page can be seen, and
/// in any case before it plays.
fn follow_other_tabs(game: SnakeController, saved: SavedData) {
    let is_at_rest = move || game.status().get_untracked() != Status::Running || game.step_mode().get_untracked();
    // `pageshow` is how a page learns that it is back from the browser's cache.
    for name in ["storage", "pageshow", "visibilitychange"] {
        let _ = use_event_listener(window(), ev::Custom::<web_sys::Event>::new(name), move |_| {
            if !document().hidden() && is_at_rest() {
                saved.catch_up();
                saved.refresh();
            }
        });
    }
    game.before_each_command(Callback::new(move |command| {
        // New game gives up only what the player can see, so it leaves a newer state stored.
        if command != Command::NewGame && is_at_rest() {
            saved.catch_up();
        }
    }));
}
