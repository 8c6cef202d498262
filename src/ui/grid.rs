//! The grid: rendered once for each size of board, then kept in step with the snake's signal.

use leptos::prelude::*;

use super::SnakeContext;
use super::cells::Cells;
use super::look::Painter;
use super::markup::{ElementRef, Markup, group};
use crate::browser::effect::{effect, immediate_effect};
use crate::engine::Cell;
use crate::session::Session;

/// Faster than this a glide would not last two frames.
const SHORTEST_GLIDE_MS: u32 = 32;

pub(super) fn glides(cx: SnakeContext) -> bool {
    let options = cx.options();
    options.preferences.smooth != Some(false)
        && !options.less_motion
        && cx.game.readout().move_lasts >= SHORTEST_GLIDE_MS
}

/// The rows that go in `parent`.
pub(super) fn grid(cx: SnakeContext, parent: ElementRef) -> Markup {
    follow_the_game(cx, parent);
    cx.game.peek(|session| rows(&Painter::new(session, glides(cx)))).unwrap_or_else(group)
}

fn rows(painter: &Painter<'_>) -> Markup {
    let (width, height) = (painter.board().width(), painter.board().height());
    let cell = |column, row| view! { <span class=painter.look(Cell::new(column, row)).class()></span> };
    let cells = |row| (0..width).map(|column| cell(column, row)).collect_view();
    // With `view!`, a change of size reuses the elements that are there.
    group().views((0..height).map(|row| view! { <div class="snake-row">{cells(row)}</div> }.into_any()))
}

/// One effect sets every class, which costs far less to build than an effect for each cell.
fn follow_the_game(cx: SnakeContext, parent: ElementRef) {
    let (game, board) = (cx.game, cx.game.now().rules.board());
    effect(move |_| {
        let cells = StoredValue::new_local(Cells::find(parent.get()?.as_ref(), board, untrack(|| glides(cx)))?);
        let repaint = move |session: &Session| cells.try_update_value(|cells| cells.repaint(session));
        // A queued effect would add a tenth to the cost of a move.
        immediate_effect(move || {
            game.with_session(repaint);
        });
        effect(move |_| {
            let smooth = glides(cx);
            cells.update_value(|cells| cells.smooth = smooth);
            game.peek(repaint)
        });
        Some(())
    });
}
