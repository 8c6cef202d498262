//! A pilot that fills the board.

mod compass;
mod dice;
mod forecast;
mod lanes;
mod survival;
mod trip;
mod untangle;

use crate::engine::{Board, Cell, Direction, Maze, Pilot, Scene, Tile};
use dice::Dice;
use forecast::Forecast;
use lanes::Lanes;
use survival::Survival;
use trip::Trip;
use untangle::untangle;

/// A pilot that plays to fill the board, and on an open board cannot lose.
///
/// From the start of a game on an open board it covers every cell, or all but one if both sides
/// are odd. Among walls and portals, or given a tangled snake, it plays as safely as it can.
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
    /// What `lanes` and `survival` were drawn for.
    terrain: Option<(Board, Maze)>,
    /// The lanes in use, then their reverse. Empty on a board that lanes do not fit.
    lanes: Vec<Lanes>,
    survival: Survival,
    plan: Plan,
    /// What the next scene shows if the plan still holds.
    expected: Option<Landmarks>,
    /// Decisions since the snake's length last changed.
    hunger: usize,
    dice: Dice,
}

#[derive(Debug, Default)]
enum Plan {
    #[default]
    None,
    /// To the next prize, with the guarantee.
    Trip(Box<Trip>),
    /// Spots that lead back to the guarantee, last first.
    Untangle(Vec<u16>),
    /// Cells that keep the snake alive for now, last first.
    Survive(Vec<u16>),
}

/// Enough of a scene to tell, at no cost, whether it follows from the last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Landmarks {
    moves: u32,
    head: Cell,
    length: u32,
    food_count: usize,
    newest_food: Option<Cell>,
}

impl Landmarks {
    fn of(scene: &Scene) -> Self {
        let foods = scene.foods();
        Self {
            moves: scene.moves(),
            head: scene.head(),
            length: scene.length(),
            food_count: foods.len(),
            newest_food: foods.last().copied(),
        }
    }
}

impl Autopilot {
    /// An autopilot, ready for any game at any point.
    pub fn new() -> Self {
        Self::default()
    }

    fn survey(&mut self, scene: &Scene) {
        let terrain = Some((*scene.board(), scene.rules().maze()));
        if self.terrain != terrain {
            *self = Self { terrain, lanes: Lanes::both_ways(scene), survival: Survival::new(scene), ..Self::new() };
        }
    }

    /// A plan that has the guarantee or leads back to it.
    fn plan_on_lanes(&mut self, scene: &Scene) -> Option<Plan> {
        let mut snake = Forecast::new(scene, self.lanes.first()?);
        if snake.is_in_debt() {
            let reversed = Forecast::new(scene, &self.lanes[1]);
            if reversed.debt < snake.debt {
                self.lanes.swap(0, 1);
                snake = reversed;
            }
        }
        let lanes = &self.lanes[0];
        let bonus = scene.bonus().map(|bonus| bonus.cell);
        let prizes: Vec<u16> = scene.foods().iter().chain(&bonus).map(|&cell| lanes.spot(cell)).collect();
        if snake.is_in_debt() {
            return untangle(lanes, &snake, &prizes, &mut self.dice).map(Plan::Untangle);
        }
        (!prizes.is_empty()).then(|| Plan::Trip(Box::new(Trip::new(lanes, snake, prizes, &mut self.dice))))
    }

    fn plan_to_survive(&mut self, scene: &Scene) -> Plan {
        let mut cells = self.survival.plan(scene, self.hunger, &mut self.dice);
        cells.reverse();
        Plan::Survive(cells)
    }

    /// The plan's next move, if it has one and the move is safe.
    fn follow_plan(&mut self, scene: &Scene) -> Option<Direction> {
        let (target, lanes) = match &mut self.plan {
            Plan::None => return None,
            Plan::Trip(trip) => (trip.advance(&self.lanes[0], &mut self.dice)?, self.lanes.first()),
            Plan::Untangle(spots) => (spots.pop()?, self.lanes.first()),
            Plan::Survive(cells) => (cells.pop()?, None),
        };
        // Two moves reach a pair of twins, and the one with more on it is the better.
        let appeal = |way: Direction| {
            let cell = scene.landing(way).ok().filter(|_| scene.can_turn(way))?;
            let spot = lanes.map_or(scene.board().index(cell) as u16, |lanes| lanes.spot(cell));
            (spot == target).then(|| (scene.tile(cell) == Tile::Food, scene.tile(cell) == Tile::Bonus))
        };
        Direction::ALL.into_iter().filter(|&way| appeal(way).is_some()).max_by_key(|&way| appeal(way))
    }

    fn replan(&mut self, scene: &Scene) -> Option<Direction> {
        self.plan = self.plan_on_lanes(scene).unwrap_or_default();
        self.follow_plan(scene).or_else(|| {
            self.plan = self.plan_to_survive(scene);
            self.follow_plan(scene)
        })
    }
}

impl Pilot for Autopilot {
    fn steer(&mut self, scene: &Scene) -> Direction {
        self.survey(scene);
        let seen = Landmarks::of(scene);
        let is_as_hungry = self.expected.is_some_and(|last| last.length == seen.length && last.moves <= seen.moves);
        self.hunger = if is_as_hungry { self.hunger + 1 } else { 0 };
        if self.expected != Some(seen) {
            self.plan = Plan::None;
        }
        let way = self.follow_plan(scene).or_else(|| self.replan(scene));
        let way = way.or_else(|| Direction::ALL.into_iter().find(|&way| scene.is_safe(way))).unwrap_or(scene.heading());
        let head = scene.landing(way).unwrap_or(seen.head);
        self.expected = Some(Landmarks { moves: seen.moves.wrapping_add(1), head, ..seen });
        way
    }
}
