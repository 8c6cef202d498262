//! Follows the language and the wish for less motion around a game.

use leptos::prelude::*;

use super::SnakeContext;
use super::options::Ambience;
use crate::browser::effect::effect;
use crate::browser::language::{self, LangWatch};
use crate::browser::viewport;

pub(super) fn follow(cx: SnakeContext) {
    effect(move |_| viewport::watch_reduced_motion(move |less_motion| amend(cx, &|now| now.less_motion = less_motion)));
    // A guest speaks the language of the page around it; the standalone page, the browser's.
    effect(move |_| {
        let root = cx.root.get()?;
        let update = move || {
            let found = if cx.standalone { language::of_browser() } else { language::around(&root) };
            amend(cx, &|now| now.language = found);
        };
        update();
        (!cx.standalone).then(|| LangWatch::new(update))
    });
}

/// Notifies only of a real change, since the page may set its `lang` from ours.
fn amend(cx: SnakeContext, change: &dyn Fn(&mut Ambience)) {
    cx.ambience.try_maybe_update(|ambience| {
        let before = *ambience;
        change(ambience);
        (*ambience != before, ())
    });
}
