//! The board: a grid of cells whose classes follow the snake's and the food's signals.

mod grid;
mod look;
mod picture;
mod stage;
#[cfg(test)]
mod tests;

pub(super) use stage::Stage;
