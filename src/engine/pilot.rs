//! Something other than a person at the controls.

use super::{Direction, Scene};

/// A bot. It is asked for a direction before every step.
///
/// ```
/// use leptos_snake::{Direction, Game, Mode, Pilot, Scene};
///
/// struct Cautious;
///
/// impl Pilot for Cautious {
///     fn steer(&mut self, scene: &Scene) -> Direction {
///         Direction::ALL.into_iter().find(|&way| scene.is_safe(way)).unwrap_or(scene.heading())
///     }
/// }
///
/// let mut game = Game::new(Mode::Retro);
/// game.step_with(&mut Cautious);
/// assert_eq!(game.scene().heading(), Direction::Up);
/// ```
pub trait Pilot: Send + Sync {
    /// The direction of the next move. A forbidden reversal is ignored.
    ///
    /// `scene` need not follow from the last one: a player may have steered in between, or a new
    /// game may have begun.
    fn steer(&mut self, scene: &Scene) -> Direction;
}
