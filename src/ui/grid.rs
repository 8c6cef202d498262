//! The board: a row of cells for each row, and a signal for each cell.

use std::sync::Arc;

use leptos::prelude::*;

use super::SnakeContext;
use super::look::{Look, Painter};
use crate::browser::effect::effect;
use crate::engine::Cell;
use crate::session::{Command, Session};

/// Faster than this a glide would not last two frames.
const SHORTEST_GLIDE_MS: u32 = 32;

/// The board, with `children` laid over it. A click starts or resumes the game.
#[component]
pub(super) fn Stage(cx: SnakeContext, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let size = Memo::new(move |_| {
        let board = cx.game.readout().rules.board();
        (board.width(), board.height())
    });
    let on_click = move |event: web_sys::MouseEvent| {
        if !super::focus::is_within(&event_target(&event), ".snake-stage :is(button, a, input)") {
            cx.game.dispatch(Command::PlayAfterCountdown);
        }
    };
    view! {
        <div class="snake-stage" on:click=on_click>
            <div
                class="snake-board"
                aria-hidden="true"
                data-width=cx.say(|_, now| now.rules.board().width().to_string())
                data-height=cx.say(|_, now| now.rules.board().height().to_string())
                data-edges=cx.say(|_, now| now.rules.board().edges().name().into())
                data-motion=Signal::derive(move || if glides(cx) { "glide" } else { "step" }.to_owned())
            >
                {move || {
                    let _ = size.get();
                    untrack(|| rows(cx))
                }}
            </div>
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

fn glides(cx: SnakeContext) -> bool {
    let now = cx.game.readout();
    let lasts = now.interval * 100 / now.rate_percent;
    cx.preferences().smooth != Some(false) && !cx.less_motion.try_get().unwrap_or(false) && lasts >= SHORTEST_GLIDE_MS
}

/// What the cells showed after the last repaint.
struct Shown {
    swaps: u32,
    ticks: u32,
    active: Vec<Cell>,
}

/// Built once for each size of board.
fn rows(cx: SnakeContext) -> Option<impl IntoView> {
    let (board, cells) = cx.game.peek(|session| {
        let (board, painter) = (*session.game().scene().board(), painter(cx, session));
        (board, board.cells().map(|cell| ArcRwSignal::new(painter.look(cell))).collect::<Arc<[_]>>())
    })?;
    let signals = cells.clone();
    effect(move |shown: Option<Option<Shown>>| {
        cx.game.with_session(|session| {
            let current = session.game().scene().board();
            let fits = (current.width(), current.height()) == (board.width(), board.height());
            fits.then(|| repaint(&signals, session, &painter(cx, session), shown.flatten()))
        })?
    });
    let row = |cells: &[ArcRwSignal<Look>]| {
        let cell = |look: ArcRwSignal<Look>| view! { <span class=move || look.get().class()></span> };
        view! { <div class="snake-row">{cells.iter().cloned().map(cell).collect_view()}</div> }
    };
    Some(cells.chunks(board.width().into()).map(row).collect_view())
}

fn painter(cx: SnakeContext, session: &Session) -> Painter<'_> {
    Painter::new(session.game().scene(), session.gaze(), glides(cx))
}

/// A single step can only have changed the active cells, old and new. Anything more, such as a
/// restart, a seek or fast-forward, compares every cell.
fn repaint(cells: &[ArcRwSignal<Look>], session: &Session, painter: &Painter<'_>, before: Option<Shown>) -> Shown {
    let board = session.game().scene().board();
    let now = Shown { swaps: session.swaps(), ticks: session.game().ticks(), active: painter.active_cells().collect() };
    let paint = |cell: Cell| {
        let (signal, look) = (&cells[board.index(cell)], painter.look(cell));
        if *signal.read_untracked() != look {
            signal.set(look);
        }
    };
    match before {
        Some(before) if before.swaps == now.swaps && now.ticks - before.ticks <= 1 => {
            before.active.iter().chain(&now.active).copied().for_each(paint);
        }
        _ => board.cells().for_each(paint),
    }
    now
}
