//! The board: a grid of cells whose classes follow the snake's and the food's signals, and two
//! sprites over it for the snake's ends.

mod drawings;
mod effects;
mod face;
mod grid;
mod look;
mod picture;
mod sprites;
mod stage;
mod stride;
#[cfg(test)]
mod tests;
mod use_glide;

pub(super) use drawings::{HeadDrawing, TailDrawing};
pub(super) use stage::Stage;
