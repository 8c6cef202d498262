//! A finger on the screen.

use super::dominant;
use crate::engine::Direction;

const TURN_AT_PIXELS: f64 = 30.0;

/// One touch, which may make several turns without lifting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swipe {
    anchor: (f64, f64),
    last: Option<Direction>,
}

impl Swipe {
    pub(crate) fn begin(point: (f64, f64)) -> Self {
        Self { anchor: point, last: None }
    }

    pub(crate) fn move_to(&mut self, point: (f64, f64)) -> Option<Direction> {
        let direction = dominant(point.0 - self.anchor.0, point.1 - self.anchor.1, TURN_AT_PIXELS)?;
        self.anchor = point;
        (self.last.replace(direction) != Some(direction)).then_some(direction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_turns_at_thirty_pixels_and_chains_without_repeating() {
        let mut swipe = Swipe::begin((100.0, 100.0));
        let path = [(105.0, 129.0), (105.0, 130.0), (105.0, 190.0), (70.0, 195.0)];
        assert_eq!(path.map(|point| swipe.move_to(point)), [None, Some(Direction::Down), None, Some(Direction::Left)]);
    }
}
