//! Follows the language and the wish for less motion around a game.

use leptos::prelude::*;

use super::SnakeContext;
use crate::browser::effect::effect;
use crate::browser::language::{self, LangWatch};
use crate::browser::viewport;

pub(super) fn follow(cx: SnakeContext) {
    effect(move |_| {
        viewport::watch_reduced_motion(move |less_motion| cx.wish(&|wishes| wishes.less_motion = less_motion))
    });
    // A guest speaks the language of the page around it; the standalone page, the browser's.
    effect(move |_| {
        let root = cx.root.get()?;
        let update = move || {
            let found = if cx.standalone { language::of_browser() } else { language::around(&root) };
            cx.wish(&|wishes| wishes.ambient_language = found);
        };
        update();
        (!cx.standalone).then(|| LangWatch::new(update))
    });
}
