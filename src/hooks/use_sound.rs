//! Which events make which sound.

use leptos::prelude::*;

use crate::browser::audio;
use crate::session::Event;
use crate::state::SnakeContext;

/// Plays a tune for each event. Browsers let audio start only during a key press, a click or the
/// end of a touch, so call the function that it returns from each of those.
pub(crate) fn use_sound(context: SnakeContext) -> impl Fn() + Copy {
    let game = context.controller();
    game.subscribe(move |event| {
        let tune: &[u16] = match event {
            Event::Ate(_) => &[659, 988],
            Event::TookBonus(_) => &[988, 1319, 1976],
            Event::LevelUp(_) => &[523, 659, 784, 1047],
            Event::Over(_) => &[294, 220, 147],
            Event::Won(_) => &[523, 659, 784, 1047, 784, 1047, 1319],
            _ => return,
        };
        if context.sound() && game.rate().get() <= 100 {
            audio::play(tune);
        }
    });
    move || {
        if untrack(|| context.sound()) {
            audio::wake();
        }
    }
}
