//! The way to the next prize: a sure route at once, and better ones as the snake goes.
//!
//! A trial hugs one side for a while, which packs the body and uses up the free cells along it, and
//! then heads for the prize. It replaces the route if it arrives out of debt and at a lower cost.

use std::cmp::Ordering;

use super::compass::Compass;
use super::dice::Dice;
use super::forecast::{Forecast, Stamp};
use super::lanes::{Lanes, Spot};

/// Work is counted in imagined moves. A new trip gets this much for each spot on the board.
const WORK_PER_SPOT: usize = 16;
/// But no more than this, so that large boards stay quick.
const MOST_WORK: usize = 24_000;
/// As much work again is spread over every this many real moves.
const MOVES_PER_REFILL: usize = 64;
/// The number of trials before the compass is measured anew.
const TRIALS_PER_COMPASS: usize = 64;
/// The most forks at which a trial hugs its side.
const LONGEST_HUG: usize = 100;
/// How much later than the best route a trial may arrive.
const LATENESS: Stamp = 24;
/// How much sooner than the best route a trial may expect to arrive, when it takes on debt.
const EARLINESS: usize = 48;
/// Costs are in these parts of a move.
const COST_PER_MOVE: u64 = 256;
/// The cost of a ring that stays taken for a whole length of the snake.
const COST_PER_RING: u64 = 640;

#[derive(Debug, Default)]
pub(super) struct Trip {
    /// The snake as it is now.
    snake: Forecast,
    prizes: Vec<Spot>,
    /// The best route so far, last spot first.
    route: Vec<Spot>,
    /// Its cost, if it ends at a prize.
    cost: Option<u64>,
    /// Distances on an empty board, which no route can beat.
    ideal: Compass,
    /// Distances round the body.
    likely: Compass,
    /// The snake of the trial under way.
    scout: Forecast,
    /// Where the scout has been.
    trail: Vec<Spot>,
    trials: usize,
    work_allowed: usize,
    work_done: usize,
}

impl Trip {
    /// `snake` must be out of debt.
    pub(super) fn new(lanes: &Lanes, snake: Forecast, prizes: Vec<Spot>, dice: &mut Dice) -> Self {
        let mut trip = Self {
            ideal: Compass::new(lanes, &snake, &prizes, Stamp::MAX),
            likely: Compass::new(lanes, &snake, &prizes, 0),
            scout: snake.clone(),
            snake,
            prizes,
            work_allowed: budget(lanes),
            ..Self::default()
        };
        trip.take_the_sure_way(lanes, dice);
        trip
    }

    /// Searches a little more, and then gives the next spot.
    pub(super) fn advance(&mut self, lanes: &Lanes, dice: &mut Dice) -> Option<Spot> {
        self.work_allowed += budget(lanes) / MOVES_PER_REFILL;
        while !self.route.is_empty() && self.work_done < self.work_allowed {
            self.trials += 1;
            if self.trials.is_multiple_of(TRIALS_PER_COMPASS) {
                let arrival = self.snake.gone + dice.below(self.route.len()) as Stamp;
                self.likely = Compass::new(lanes, &self.snake, &self.prizes, arrival);
                self.work_done += lanes.spot_count() / 2;
            }
            self.try_another_way(lanes, dice);
            // The second part is for copying the snake and costing it.
            self.work_done += self.trail.len() + 1 + lanes.spot_count() / 64;
        }
        let spot = self.route.pop()?;
        self.snake.slide(lanes, spot);
        Some(spot)
    }

    /// Keeps the rule as though the tail stood still. Such a walk can only end on the last free
    /// spot, so it finds any prize but one whose twin is under the body. That takes another trip.
    fn take_the_sure_way(&mut self, lanes: &Lanes, dice: &mut Dice) {
        while let Some(ways) = self.scout.ways_on(lanes, 0) {
            if self.scout_to(lanes, self.nearer(ways, dice)) {
                self.scout.gone = self.trail.len() as Stamp - 1;
                self.cost = Some(cost(&self.scout));
                break;
            }
        }
        self.adopt_trail();
    }

    fn try_another_way(&mut self, lanes: &Lanes, dice: &mut Dice) {
        self.scout.reset_to(&self.snake);
        self.trail.clear();
        let arrival = self.snake.gone + self.route.len() as Stamp - 1;
        let hoped_arrival = arrival.saturating_sub(dice.below(EARLINESS) as Stamp);
        let (side, mut forks_to_hug) = (dice.below(2), dice.few(LONGEST_HUG));
        loop {
            let soonest = self.scout.gone + self.ideal.distance(self.scout.head).saturating_sub(1);
            let credit = soonest.max(hoped_arrival).max(self.scout.debt);
            let Some(ways) = self.scout.ways_on(lanes, credit).filter(|_| soonest <= arrival + LATENESS) else {
                return;
            };
            let hugs = ways[0] != ways[1] && forks_to_hug > 0;
            forks_to_hug -= usize::from(hugs);
            if self.scout_to(lanes, if hugs { ways[side] } else { self.nearer(ways, dice) }) {
                break;
            }
            self.scout.gone += 1;
        }
        if !self.scout.is_in_debt() {
            let cost = cost(&self.scout);
            if self.cost.is_none_or(|best| cost < best) {
                self.cost = Some(cost);
                self.adopt_trail();
            }
        }
    }

    /// Moves the scout's head, and says whether it has reached a prize.
    fn scout_to(&mut self, lanes: &Lanes, spot: Spot) -> bool {
        self.scout.grow(lanes, spot);
        self.trail.push(spot);
        self.ideal.distance(spot) == 0
    }

    fn adopt_trail(&mut self) {
        self.route.clone_from(&self.trail);
        self.route.reverse();
    }

    fn nearer(&self, [first, second]: [Spot; 2], dice: &mut Dice) -> Spot {
        if first == second {
            return first;
        }
        let lead = |compass: &Compass| compass.distance(first).cmp(&compass.distance(second));
        match lead(&self.likely).then_with(|| lead(&self.ideal)) {
            Ordering::Less => first,
            Ordering::Greater => second,
            Ordering::Equal => [first, second][dice.below(2)],
        }
    }
}

fn budget(lanes: &Lanes) -> usize {
    MOST_WORK.min(WORK_PER_SPOT * lanes.spot_count())
}

/// The moves that took `snake` to its prize, plus a price on the trouble that its shape stores up.
fn cost(snake: &Forecast) -> u64 {
    let length = u64::from(snake.newest - snake.gone);
    COST_PER_MOVE * u64::from(snake.gone) + COST_PER_RING * u64::from(snake.sprawl()) / length
}
