//! What shows over the board for a moment: at the start, at a bite and at a win.

use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::Cell;
use crate::session::Status;
use crate::state::SnakeController;

const CONFETTI_PIECES: u32 = 70;

#[component]
pub(super) fn Effects(game: SnakeController) -> impl IntoView {
    let is = move |status| game.status().get() == status;
    view! {
        <Show when=move || is(Status::Ready)>
            <Beacons game/>
        </Show>
        <Bite game/>
        <Show when=move || is(Status::Won)>
            <Confetti/>
        </Show>
    }
}

fn translation(cell: Cell) -> String {
    format!("{}00% {}00%", cell.column, cell.row)
}

/// Rings round the head and the food, which on a large board are only a few pixels wide.
#[component]
fn Beacons(game: SnakeController) -> impl IntoView {
    let beacon =
        |(kind, cell)| view! { <span class="snake-beacon" data-kind=kind style:translate=translation(cell)></span> };
    move || {
        let food = game.food().get().into_iter().map(|cell| ("food", cell));
        food.chain([("head", game.snake().read()[0])]).map(beacon).collect_view()
    }
}

/// Crumbs, and the points that float up from them.
#[component]
fn Bite(game: SnakeController) -> impl IntoView {
    let (bite, set_bite) = signal(None::<(Cell, u32)>);
    let progress =
        game.memo(|now| (now.game_number, now.score, now.rate_percent <= 200 && now.status == Status::Running));
    let on_change = move |&(number, score, is_watched): &(u32, u32, bool), old: Option<&(u32, u32, bool)>, _| match old
    {
        Some(&(old_number, old_score, _)) if number == old_number && score > old_score && is_watched => {
            set_bite.set(Some((game.snake().read_untracked()[0], score - old_score)));
        }
        Some(&(old_number, ..)) if number == old_number => {}
        _ => set_bite.set(None),
    };
    Effect::watch(move || progress.get(), on_change, false);
    // An animation starts afresh only on a new element, so two take turns.
    let mut is_second = false;
    move || {
        is_second = !is_second;
        let crumbs = bite.get().map(|(cell, points)| {
            view! { <span class="snake-bite" data-points=points data-is-high=cell.row < 2 style:translate=translation(cell)></span> }
        });
        if is_second { Either::Right(crumbs) } else { Either::Left(crumbs) }
    }
}

#[component]
fn Confetti() -> impl IntoView {
    let piece =
        |number: u32| view! { <span class="snake-confetti" style=("--snake-piece", number.to_string())></span> };
    (0..CONFETTI_PIECES).map(piece).collect_view()
}
