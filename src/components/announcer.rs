//! What screen readers hear.

use leptos::prelude::*;

use crate::i18n::{Strings, fill, speech};
use crate::session::{Driver, Status};
use crate::state::{SnakeContext, SnakeController};

/// In timed play it speaks of events only. In step mode it describes every move.
#[component]
pub(super) fn Announcer() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let game = context.controller();
    let (message, set_message) = signal(String::new());
    Effect::new(move |last_score: Option<u32>| {
        let (score, strings) = (game.score().get(), context.strings());
        let has_scored = last_score.is_some_and(|last| score > last);
        let text = sentences(game, has_scored, strings).join(" ");
        // A quiet moment keeps the last message, which a screen reader may still be waiting to say.
        if (!text.is_empty() || score == 0) && *message.read_untracked() != text {
            set_message.set(text);
        }
        score
    });
    view! {
        <p class="snake-unseen">{move || context.strings().instructions}</p>
        <p class="snake-unseen snake-announcer" aria-live="polite" aria-atomic="true">
            {move || message.try_get()}
        </p>
    }
}

fn sentences(game: SnakeController, has_scored: bool, strings: &Strings) -> Vec<String> {
    let (score, step_mode) = (game.score().get(), game.step_mode().get());
    let say_score = fill(strings.say_score, &[&score]);
    let mut sentences = match (game.driver().get(), game.ending().get()) {
        (Driver::Demo, _) | (Driver::Pilot | Driver::Replay, None) => return Vec::new(),
        (_, Some(ending)) => {
            return vec![
                format!("{},", strings.verdict(ending)),
                strings.cause(ending, game.length().get()),
                say_score,
            ];
        }
        _ if game.status().get() == Status::Paused => vec![strings.paused.into()],
        _ if has_scored || (!step_mode && score > 0) => vec![say_score],
        _ => Vec::new(),
    };
    if step_mode {
        sentences.extend(game.with_scene(|scene| speech::surroundings(scene, strings)));
    }
    sentences
}
