//! Moves one sprite from cell to cell with the Web Animations API, which runs off the main thread.
//!
//! Starting an animation is most of a gliding move's cost. So while moves come on time, one
//! animation covers a whole straight run, and any surprise cuts it short.

use js_sys::{Array, Object, Reflect};
use leptos::html::Span;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::stride::{Path, Place, Stride};
use crate::engine::Cell;
use crate::state::set_if_changed;

/// An animation rests this long after it arrives, so that the next move cuts it off. Ending by
/// itself would cost a frame.
const REST_MS: u32 = 400;
/// The share of a move by which an animation and the game's timer may disagree.
const SLACK: f64 = 0.2;

// web-sys has `animate` only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type Animatable;
    type Animation;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &Object, milliseconds: u32) -> Animation;

    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);

    #[wasm_bindgen(method, getter = currentTime)]
    fn current_time(this: &Animation) -> Option<f64>;

    #[wasm_bindgen(method, setter = currentTime)]
    fn set_current_time(this: &Animation, milliseconds: f64);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Head,
    Tail,
}

/// What has happened to the game since the sprite was last told.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// One move, which lasts this many milliseconds. A timer will make the next if `is_timed`.
    Moved { lasts: u32, is_timed: bool },
    /// No move. A timer will still make the next if `is_timed`.
    Stayed { is_timed: bool },
    /// Anything that is not glided to, such as a new game, a seek or a plain step.
    Jumped,
}

/// The signals that a sprite's view reads.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    /// Where its current glide ends.
    pub place: RwSignal<Option<Place>>,
    pub path: RwSignal<Path>,
    /// The element that glides towards that place.
    pub glider: NodeRef<Span>,
}

/// An animation over one move or more.
struct Glide {
    animation: Animation,
    move_lasts: u32,
    moves: u8,
    moves_begun: u8,
}

impl Drop for Glide {
    fn drop(&mut self) {
        self.animation.cancel();
    }
}

impl Glide {
    /// Milliseconds into the move that is under way.
    fn time_in_move(&self) -> f64 {
        self.animation.current_time().unwrap_or(f64::MAX) - f64::from(self.move_lasts * u32::from(self.moves_begun - 1))
    }

    fn is_just_arriving(&self, move_lasts: u32) -> bool {
        self.move_lasts == move_lasts && (self.time_in_move() / f64::from(move_lasts) - 1.0).abs() < SLACK
    }
}

/// Returns the sprite's signals, and a function to call with each change of the game.
pub(super) fn use_glide(end: End) -> (Sprite, impl FnMut(Option<Stride>, Change)) {
    let sprite = Sprite { place: RwSignal::new(None), path: RwSignal::default(), glider: NodeRef::new() };
    let mut current = None::<Glide>;
    let update = move |stride: Option<Stride>, change| {
        current = match (stride, change, current.take()) {
            (Some(stride @ Stride { path: Some(path), .. }), Change::Moved { lasts, is_timed }, glide) => {
                let may_run = is_timed && path == Path::Straight;
                match glide.filter(|glide| may_run && glide.is_just_arriving(lasts)) {
                    Some(mut glide) if (1..=stride.straight_ahead + 1).contains(&(glide.moves - glide.moves_begun)) => {
                        glide.moves_begun += 1;
                        Some(glide)
                    }
                    Some(_) => sprite.start(end, stride.place, path, 1 + stride.straight_ahead, lasts),
                    None => sprite.start(end, stride.place, path, 1, lasts),
                }
            }
            (Some(stride), Change::Stayed { is_timed: false }, Some(run)) if run.moves_begun < run.moves => {
                let rest_of_the_move = sprite.start(end, stride.place, Path::Straight, 1, run.move_lasts);
                rest_of_the_move.inspect(|glide| glide.animation.set_current_time(run.time_in_move().max(0.0)))
            }
            (Some(_), Change::Stayed { .. }, Some(glide)) => Some(glide),
            _ => {
                sprite.put(stride.map(|stride| stride.place), Path::Straight);
                None
            }
        };
    };
    (sprite, update)
}

impl Sprite {
    fn put(self, place: Option<Place>, path: Path) {
        set_if_changed(&self.place, place);
        set_if_changed(&self.path, path);
    }

    /// Glides into `place`, and then straight on for the rest of `moves`.
    fn start(self, end: End, place: Place, path: Path, moves: u8, move_lasts: u32) -> Option<Glide> {
        let ((across, down), further) = (place.facing.offset(), i32::from(moves) - 1);
        let shift = |coordinate: u8, step: i32| (i32::from(coordinate) + step * further) as u8;
        self.put(
            Some(Place { cell: Cell::new(shift(place.cell.column, across), shift(place.cell.row, down)), ..place }),
            path,
        );

        let ((from, to), gliding) = (transforms(end, path, moves), move_lasts * u32::from(moves));
        let arrival = f64::from(gliding) / f64::from(gliding + REST_MS);
        let (keyframes, to) = (Object::new(), JsValue::from(to));
        Reflect::set(&keyframes, &"transform".into(), &Array::of3(&from.into(), &to, &to)).ok()?;
        Reflect::set(&keyframes, &"offset".into(), &Array::of3(&0.into(), &arrival.into(), &1.into())).ok()?;
        let animation =
            self.glider.get_untracked()?.unchecked_ref::<Animatable>().animate(&keyframes, gliding + REST_MS);
        Some(Glide { animation, move_lasts, moves, moves_begun: 1 })
    }
}

/// The start and the end of a glide, for a sprite that is one cell large and faces right.
fn transforms(end: End, path: Path, moves: u8) -> (String, String) {
    // The head starts a little ahead, so that it covers the cell that it is leaving from the first frame.
    let (corner_x, degrees, head_start) = if end == End::Head { (-50, 76, 8) } else { (50, 90, 0) };
    let swing = |side: i32| {
        let about_the_corner = |angle: i32| {
            format!(
                "translate({corner_x}%,{}%) rotate({angle}deg) translate({}%,{}%)",
                50 * side,
                -corner_x,
                -50 * side
            )
        };
        (about_the_corner(-degrees * side), about_the_corner(0))
    };
    match path {
        Path::Straight => (format!("translateX({}%)", head_start - 100 * i32::from(moves)), "translateX(0%)".into()),
        Path::Clockwise => swing(1),
        Path::Anticlockwise => swing(-1),
        Path::OutOfAPortal => ("translateX(-75%) scale(0.72)".into(), "translateX(0%) scale(1)".into()),
    }
}
