//! A pilot that fills the board.
//!
//! The snake keeps to one-way [`lanes`] under the rule in [`forecast`], which makes every [`trip`]
//! safe. A snake that a player has steered must [`untangle`] first. Where neither is possible,
//! [`survival`] takes over.
//!
//! Tables are boxed slices and the hottest helpers are `#[inline(always)]`, because a build for size
//! inlines almost nothing by itself, not even indexing a `Vec`.

mod compass;
mod dice;
mod forecast;
mod graph;
mod lanes;
mod survival;
mod trip;
mod untangle;

use self::dice::Dice;
use self::forecast::Forecast;
use self::graph::Graph;
use self::lanes::{Lanes, Spot};
use self::survival::Survival;
use self::trip::Trip;
use crate::engine::{Board, Cell, Direction, Maze, Pilot, Scene, Tile};

/// A pilot that plays to fill the board.
///
/// From the start of a game on an open board it always covers every cell, or all but one if both
/// sides are odd. Among walls and portals, or given a tangled snake, it plays as safely as it can.
///
/// It sees only the [`Scene`]. Its work is bounded by counts, not by a clock, so a new autopilot
/// given the same game always plays the same moves.
///
/// ```
/// use leptos_snake::{Autopilot, Ending, Game, Mode};
///
/// let mut game = Game::new(Mode::Arcade.builder().width(8).height(6).build()?);
/// let mut pilot = Autopilot::new();
/// while game.scene().ending().is_none() {
///     game.step_with(&mut pilot);
/// }
/// assert_eq!(game.scene().ending(), Some(Ending::FilledBoard));
/// # Ok::<(), leptos_snake::RulesError>(())
/// ```
#[derive(Debug, Default)]
pub struct Autopilot {
    /// What `lanes` and `graph` were drawn for.
    terrain: Option<(Board, Maze)>,
    /// None on a board that lanes do not fit.
    lanes: Option<Lanes>,
    /// None until survival first needs it.
    graph: Option<Graph>,
    plan: Option<Plan>,
    /// What the next scene shows if the plan still holds.
    expected: Option<Landmarks>,
    /// Decisions since the snake's length last changed.
    hunger: usize,
    dice: Dice,
}

#[derive(Debug)]
enum Plan {
    /// To the next prize, under the rule.
    Trip(Box<Trip>),
    /// Spots that lead back to the rule, last first.
    Untangle(Vec<Spot>),
    /// Spots that keep the snake alive for now, last first. Twins are told apart here.
    Survive(Vec<Spot>),
}

/// Enough of a scene to tell whether it follows from the last move, without reading the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Landmarks {
    moves: u32,
    head: Cell,
    length: u32,
    newest_food: Option<Cell>,
}

impl Landmarks {
    fn of(scene: &Scene) -> Self {
        Self {
            moves: scene.moves(),
            head: scene.head(),
            length: scene.length(),
            newest_food: scene.foods().last().copied(),
        }
    }
}

impl Autopilot {
    /// An autopilot, ready for any game at any point.
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops whatever `scene` has made stale.
    fn catch_up(&mut self, scene: &Scene) {
        let terrain = Some((*scene.board(), scene.rules().maze()));
        if self.terrain != terrain {
            *self = Self { terrain, lanes: Lanes::new(scene), ..Self::new() };
        }
        let seen = Landmarks::of(scene);
        let still_hungry =
            self.expected.is_some_and(|expected| expected.length == seen.length && expected.moves <= seen.moves);
        self.hunger = if still_hungry { self.hunger + 1 } else { 0 };
        if self.expected != Some(seen) {
            self.plan = None;
        }
    }

    /// The first move of a new plan, on the lanes if possible.
    fn replan(&mut self, scene: &Scene) -> Option<Direction> {
        self.plan = self.plan_on_lanes(scene);
        self.follow_plan(scene).or_else(|| {
            let graph = self.graph.get_or_insert_with(|| Graph::new(scene));
            let survival = Survival { graph, scene, dice: &mut self.dice };
            self.plan = Some(Plan::Survive(survival.plan(self.hunger)));
            self.follow_plan(scene)
        })
    }

    fn plan_on_lanes(&mut self, scene: &Scene) -> Option<Plan> {
        let lanes = self.lanes.as_mut()?;
        let mut snake = Forecast::new(scene, lanes);
        // The lanes may run either way: whichever leaves the snake less in debt.
        if snake.is_in_debt() {
            lanes.reverse();
            let reversed = Forecast::new(scene, lanes);
            if reversed.debt < snake.debt {
                snake = reversed;
            } else {
                lanes.reverse();
            }
        }
        let mut prizes: Vec<Spot> = scene.foods().iter().map(|&cell| lanes.spot(cell)).collect();
        if let Some(bonus) = scene.bonus() {
            prizes.push(lanes.spot(bonus.cell));
        }
        if snake.is_in_debt() {
            untangle::untangle(lanes, &snake, &prizes, &mut self.dice).map(Plan::Untangle)
        } else {
            (!prizes.is_empty()).then(|| Plan::Trip(Box::new(Trip::new(lanes, snake, prizes, &mut self.dice))))
        }
    }

    /// The plan's next move, if it has one and the move is safe.
    fn follow_plan(&mut self, scene: &Scene) -> Option<Direction> {
        let (target, lanes) = match self.plan.as_mut()? {
            Plan::Trip(trip) => (trip.advance(self.lanes.as_ref()?, &mut self.dice)?, self.lanes.as_ref()),
            Plan::Untangle(spots) => (spots.pop()?, self.lanes.as_ref()),
            Plan::Survive(spots) => (spots.pop()?, None),
        };
        let mut best = None;
        for &way in &Direction::ALL {
            if let Ok(cell) = scene.landing(way)
                && scene.can_turn(way)
                && lanes.map_or(scene.board().index(cell) as Spot, |lanes| lanes.spot(cell)) == target
                // Of two twins, take the one with a prize.
                && (best.is_none() || matches!(scene.tile(cell), Tile::Food | Tile::Bonus))
            {
                best = Some(way);
            }
        }
        best
    }
}

impl Pilot for Autopilot {
    fn steer(&mut self, scene: &Scene) -> Direction {
        self.catch_up(scene);
        let way = self
            .follow_plan(scene)
            .or_else(|| self.replan(scene))
            .or_else(|| Direction::ALL.into_iter().find(|&way| scene.is_safe(way)))
            .unwrap_or(scene.heading());
        let (moves, head) = (scene.moves().wrapping_add(1), scene.landing(way).unwrap_or(scene.head()));
        self.expected = Some(Landmarks { moves, head, ..Landmarks::of(scene) });
        way
    }
}
