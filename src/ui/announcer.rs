//! The live region for screen readers.

use leptos::prelude::*;

use super::SnakeContext;
use super::live::Text;
use super::markup::{Markup, group, p};
use crate::browser::effect::effect;
use crate::i18n::{Strings, fill, speech};
use crate::session::{Readout, Status};

/// In timed play it speaks of events only. In step mode it describes every move.
pub(super) fn announcer(cx: SnakeContext) -> Markup {
    let message = RwSignal::new(String::new());
    effect(move |last_score: Option<u32>| {
        let (now, words) = (cx.game.readout(), cx.strings());
        let scored = last_score.is_some_and(|last| now.score > last);
        let mut sentences = if cx.is_attracting() { Vec::new() } else { news(now, scored, words) };
        if now.stepping && now.ending.is_none() {
            sentences.extend(cx.game.with_scene(|scene| speech::surroundings(scene, words)));
        }
        let text = sentences.join(" ");
        // A quiet moment keeps the last message, which a screen reader may still be waiting to say.
        if (!text.is_empty() || now.score == 0) && *message.read_untracked() != text {
            message.set(text);
        }
        now.score
    });
    let region = p("snake-unseen snake-announcer").attr("aria-live", "polite").attr("aria-atomic", "true");
    group()
        .child(p("snake-unseen").text(cx.word(|words| words.instructions)))
        .child(region.text(Text::new(move || message.get())))
}

fn news(now: Readout, scored: bool, words: &Strings) -> Vec<String> {
    let score = fill(words.say_score, &[&now.score]);
    match now.ending {
        Some(ending) => {
            vec![format!("{},", speech::verdict(ending, words)), speech::cause(ending, now.length, words), score]
        }
        None if now.piloted || now.watching => Vec::new(),
        None if now.status == Status::Paused => vec![words.paused.into()],
        None if scored || (!now.stepping && now.score > 0) => vec![score],
        None => Vec::new(),
    }
}
