//! Which events make which sound.

use gloo_events::EventListener;
use leptos::prelude::*;

use super::SnakeContext;
use crate::browser::audio;
use crate::browser::effect::effect;
use crate::session::Event;

/// The events on which browsers let audio start.
const GESTURES: [&str; 3] = ["keydown", "click", "touchend"];

pub(super) fn play_events(cx: SnakeContext) {
    let is_on = move || untrack(|| cx.options().sound);
    effect(move |_| {
        let root = cx.root.get()?;
        Some(GESTURES.map(|name| EventListener::new(&root, name, move |_| is_on().then(audio::wake).unwrap_or(()))))
    });
    cx.game.subscribe(move |event| {
        let tune: &[u16] = match event {
            Event::Ate(_) => &[659, 988],
            Event::TookBonus(_) => &[988, 1319, 1976],
            Event::LevelUp(_) => &[523, 659, 784, 1047],
            Event::Over(_) => &[294, 220, 147],
            Event::Won(_) => &[523, 659, 784, 1047, 784, 1047, 1319],
            _ => return,
        };
        if is_on() && !cx.is_attracting() && cx.game.now().rate_percent <= 100 {
            audio::play(tune);
        }
    });
}
