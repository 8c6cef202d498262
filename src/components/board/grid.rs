//! Rows of cells, each with a signal for its look.

use leptos::prelude::*;

use super::look::Look;
use super::picture::Picture;
use crate::state::{SnakeController, set_if_changed};

/// If every cell read the snake's signal, every cell would wake on every move. So one effect reads
/// it, and sets the signals of the few cells that changed.
#[component]
pub(super) fn Grid(game: SnakeController) -> impl IntoView {
    let mut shown = untrack(|| Picture::of(game));
    let board = shown.rules.board();
    let looks: Vec<_> = shown.looks().into_iter().map(ArcRwSignal::new).collect();
    let rows = looks.chunks(board.width().into()).map(|row| view! { <Row looks=row.to_vec()/> }).collect_view();

    Effect::new(move |_| {
        let next = Picture::of(game);
        // A board of another size is about to get a grid of its own.
        if (next.rules.board().width(), next.rules.board().height()) != (board.width(), board.height()) {
            return;
        }
        for (cell, look) in next.changes_since(&shown) {
            set_if_changed(&looks[board.index(cell)], look);
        }
        shown = next;
    });

    rows
}

#[component]
fn Row(looks: Vec<ArcRwSignal<Look>>) -> impl IntoView {
    view! { <div class="snake-row">{looks.into_iter().map(|look| view! { <GridCell look/> }).collect_view()}</div> }
}

#[component]
fn GridCell(look: ArcRwSignal<Look>) -> impl IntoView {
    view! { <span class=move || look.get().class()></span> }
}
