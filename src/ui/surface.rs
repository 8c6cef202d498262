//! The focusable root that a whole game and a bare board share.

use leptos::context::Provider;
use leptos::ev;
use leptos::prelude::*;

use super::announcer::announcer;
use super::focus::Focus;
use super::live::Text;
use super::markup::{Markup, div};
use super::notices::notice_box;
use super::styles::{self, styles};
use super::touch::take_swipes;
use super::{SnakeContext, ambience, appearance, keyboard};
use crate::browser::effect::effect;
use crate::browser::gamepad;
use crate::i18n::Cause;
use crate::session::Status;

/// `layout` is `board`, `game` or `page`: how much chrome the style sheet makes room for. Parts in
/// `content` find `cx` in context.
pub(super) fn surface(
    cx: SnakeContext,
    layout: &'static str,
    content: impl FnOnce() -> Markup + Send + 'static,
) -> impl IntoView {
    appearance::keep_properties(cx);
    ambience::follow(cx);
    effect(move |_| {
        let step_mode = cx.preferences().step_mode == Some(true);
        cx.game.change(|session| session.set_step_mode(step_mode));
    });
    if let Some(misfit) = cx.game.misfit {
        cx.notify(Cause::Position(misfit.to_string()).into());
    }
    let build = move || {
        take_input(cx, root(cx).attr("data-layout", layout))
            .view(styles(styles::BOARD, &|| appearance::size_rule(cx.game.now().rules.board())))
            .child(div("snake-frame").child(content()))
            .child(notice_box(cx, cx.notices))
            .child(announcer(cx))
            .into_view()
    };
    view! { <Provider value=cx>{build()}</Provider> }
}

fn root(cx: SnakeContext) -> Markup {
    let size = cx.say(|_, now| format!("{}x{}", now.rules.board().width(), now.rules.board().height()));
    let driver = cx.name(|now| match (now.watching, now.piloted) {
        (true, _) => "replay",
        (_, true) => "pilot",
        _ => "player",
    });
    let theme = Text::new(move || cx.preferences().theme.unwrap_or_default().name().into());
    let pad = Text::new(move || cx.preferences().pad.map_or("auto", |on| if on { "on" } else { "off" }).into());
    div("snake-game")
        .node_ref(cx.root)
        .attr("tabindex", "0")
        .attr("role", "application")
        .attr("aria-label", cx.word(|words| words.title))
        .attr("lang", cx.word(|words| words.tag))
        .attr("data-status", cx.name(|now| now.status.name()))
        .attr("data-score", cx.number(|now| now.score))
        .attr("data-level", cx.number(|now| now.level))
        .attr("data-interval", cx.number(|now| now.interval))
        .attr("data-mode", cx.name(|now| now.rules.mode().name()))
        .attr("data-size", size)
        .attr("data-driver", driver)
        .attr("data-theme", theme)
        .attr("data-pad", pad)
}

fn take_input(cx: SnakeContext, root: Markup) -> Markup {
    let focus = Focus::new(cx);
    gamepad::watch(cx.focused, move |now, before| {
        let in_a_dialog = document().query_selector(".snake-dialog[open]").is_ok_and(|open| open.is_some());
        let running = cx.game.now().status == Status::Running;
        if let Some(command) = now.command(before, running, untrack(|| cx.has_two_keys())).filter(|_| !in_a_dialog) {
            cx.send(command);
        }
    });
    take_swipes(cx, root)
        .on(ev::keydown, move |event| keyboard::on_key_down(cx, event))
        .on(ev::focusin, move |_| focus.on_in())
        .on(ev::focusout, move |event| focus.on_out(event))
        .on(ev::click, move |event| focus.on_click(event))
}
