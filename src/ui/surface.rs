//! The focusable root that a whole game and a bare board share.

use leptos::prelude::*;

use super::announcer::Announcer;
use super::focus::Focus;
use super::notices::Notices;
use super::styles::{self, Styles};
use super::touch::Touch;
use super::{SnakeContext, appearance, keyboard};
use crate::browser::effect::effect;
use crate::browser::gamepad;
use crate::i18n::Cause;
use crate::session::Status;

#[component]
pub(super) fn Surface(
    cx: SnakeContext,
    /// `board`, `game` or `page`: how much chrome the style sheet makes room for.
    layout: &'static str,
    pause_on_blur: Signal<Option<bool>>,
    children: Children,
) -> impl IntoView {
    let (game, focus, touch) = (cx.game, Focus::new(cx, pause_on_blur), Touch::new(cx));
    appearance::keep_properties(cx);
    appearance::follow_language(cx);
    gamepad::watch(cx.focused, move |now, before| {
        let in_a_dialog = document().query_selector(".snake-dialog[open]").is_ok_and(|open| open.is_some());
        let running = game.now().status == Status::Running;
        if let Some(command) = now.command(before, running, untrack(|| cx.has_two_keys())).filter(|_| !in_a_dialog) {
            cx.focus();
            game.dispatch(command);
        }
    });
    effect(move |_| {
        let step_mode = cx.preferences().step_mode == Some(true);
        game.change(|session| session.set_step_mode(step_mode));
    });
    if let Some(misfit) = game.misfit {
        cx.notify(Cause::Position(misfit.to_string()).into());
    }
    let size = cx.say(|_, now| format!("{}x{}", now.rules.board().width(), now.rules.board().height()));
    let driver = cx.say(|_, now| {
        if now.watching {
            "replay"
        } else if now.piloted {
            "pilot"
        } else {
            "player"
        }
        .into()
    });
    let theme = Signal::derive(move || cx.preferences().theme.unwrap_or_default().name().to_owned());
    let pad =
        Signal::derive(move || cx.preferences().pad.map_or("auto", |on| if on { "on" } else { "off" }).to_owned());

    view! {
        <div
            class="snake-game"
            node_ref=cx.root
            tabindex="0"
            role="application"
            aria-label=cx.word(|words| words.title)
            lang=cx.word(|words| words.tag)
            data-status=cx.say(|_, now| now.status.name().into())
            data-score=cx.say(|_, now| now.score.to_string())
            data-level=cx.say(|_, now| now.level.to_string())
            data-interval=cx.say(|_, now| now.interval.to_string())
            data-mode=cx.say(|_, now| now.rules.mode().name().into())
            data-size=size
            data-driver=driver
            data-theme=theme
            data-pad=pad
            data-layout=layout
            on:keydown=move |event| keyboard::on_key_down(cx, &event)
            on:focusin=move |_| focus.on_in()
            on:focusout=move |event| focus.on_out(&event)
            on:click=move |event| focus.on_click(&event)
            on:pointerdown=move |event| {
                cx.pointing.try_set_value(true);
                touch.on_down(&event);
            }
            on:pointermove=move |event| touch.on_move(&event)
        >
            <Styles css=styles::BOARD server_only=Box::new(move || appearance::size_rule(game.now().rules.board()))/>
            <div class="snake-frame">{children()}</div>
            <Notices cx/>
            <Announcer cx/>
        </div>
    }
    .into_any()
}
