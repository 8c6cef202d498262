//! The head and the tail: two lasting drawings over the grid, placed by `transform`.

use leptos::html::Div;
use leptos::prelude::*;

use super::drawings::{HeadDrawing, TailDrawing};
use super::face::Face;
use super::picture::Picture;
use super::stride::{Path, Place};
use super::use_glide::{Change, End, Sprite, use_glide};
use crate::session::Timer;
use crate::state::{Pose, SnakeController, set_if_changed};

#[component]
pub(super) fn Sprites(game: SnakeController, glides: Memo<bool>, board: NodeRef<Div>) -> impl IntoView {
    let ((head, mut move_head), (tail, mut move_tail)) = (use_glide(End::Head), use_glide(End::Tail));
    let face = RwSignal::new(Face::CALM);
    // The game on the board, how long a move lasts, and whether a timer makes the moves.
    let pace = game.memo(|now| (now.game_number, now.move_lasts, now.schedules[Timer::Move as usize].is_some()));

    Effect::new(move |before: Option<(u32, Pose)>| {
        let (picture, (game_number, lasts, has_a_timer)) = (Picture::of(game), pace.get());
        let (pose, is_timed) = (picture.pose, has_a_timer && !picture.pose.is_held);
        let old = before.filter(|&(number, _)| number == game_number && glides.get()).map(|(_, old)| old);
        let change = match old.map(|old| pose.moves.wrapping_sub(old.moves)) {
            Some(0) => Change::Stayed { is_timed },
            Some(1) => Change::Moved { lasts, is_timed },
            _ => Change::Jumped,
        };
        move_head(Some(picture.head_stride(old.unwrap_or(pose).heading)), change);
        move_tail(picture.tail_stride(), change);
        set_if_changed(&face, picture.face((is_timed && glides.get()).then_some(lasts)));
        (game_number, pose)
    });

    let is_lone = game.memo(|now| now.length == 1);
    let has_own_head = use_hosts_own_head(game, board);
    view! {
        <Show when=move || !has_own_head.get()>
            <span class="snake-head" style:transform=move || transform(head)>
                <span class="snake-glider" node_ref=head.glider>
                    <HeadDrawing face is_lone/>
                </span>
            </span>
        </Show>
        <Show when=move || !is_lone.get()>
            <span class="snake-tail" style:transform=move || transform(tail)>
                <span class="snake-tail-window">
                    <span class="snake-glider" node_ref=tail.glider>
                        <TailDrawing trunk=Signal::derive(move || trunk(tail.path.get()))/>
                    </span>
                </span>
            </span>
        </Show>
    }
}

/// A picture that a host puts on `.snake-cell.is-head` would lie under our head, so ours gives way.
fn use_hosts_own_head(game: SnakeController, board: NodeRef<Div>) -> ReadSignal<bool> {
    let (has_own_head, set_own_head) = signal(false);
    Effect::new(move |_| {
        // Each start looks again, in case the host's style sheet came late.
        game.is_going().get();
        let style = window().get_computed_style(&board.get()?.query_selector(".is-head").ok()??).ok()??;
        let image = style.get_property_value("background-image").ok()?;
        set_own_head.try_set(!matches!(image.as_str(), "" | "none"))
    });
    has_own_head
}

fn transform(sprite: Sprite) -> String {
    let place = |Place { cell, facing }| {
        format!("translate({}00%,{}00%) rotate({}deg)", cell.column, cell.row, (facing as i32 - 1) * 90)
    };
    sprite.place.get().map(place).unwrap_or_default()
}

/// The line of the body just ahead of the tail, through the cell that the tail is crossing.
fn trunk(path: Path) -> &'static str {
    match path {
        Path::Clockwise => "M100 50A50 50 0 0 1 149 110",
        Path::Anticlockwise => "M100 50A50 50 0 0 0 149 -10",
        Path::Straight | Path::OutOfAPortal => "M100 50H215",
    }
}
