//! Play without the lanes: eat if there is a way out afterwards, and otherwise play for time.

use super::dice::Dice;
use super::graph::Graph;
use super::lanes::Spot;
use crate::engine::{Cell, Scene, Tile};

/// Slack that is safe enough.
const COMFORT: i32 = 12;
/// Slack that survives a little bad luck.
const CAUTION: i32 = 2;
/// A wait that never ends.
const FOR_EVER: u16 = u16::MAX;
/// While it follows its tail, the snake looks again this many times in a boardful of moves.
const LOOKS_PER_LAP: usize = 200;

/// A long path to the first segment that the tail will clear. From there the snake can follow itself.
struct Escape {
    path: Vec<Spot>,
    /// Moves to spare on arrival. Each food that falls on the path takes one, and under 0 is a crash.
    slack: i32,
}

pub(super) struct Survival<'a> {
    pub graph: &'a Graph,
    pub scene: &'a Scene,
    pub dice: &'a mut Dice,
}

impl Survival<'_> {
    /// The next few spots, last first. `hunger` is the number of moves since the last meal.
    pub(super) fn plan(mut self, hunger: usize) -> Vec<Spot> {
        let board = self.scene.board();
        let body: Vec<Spot> = self.scene.snake().rev().map(|cell| board.index(cell) as Spot).collect();
        let Escape { mut path, slack } = self.best_escape(&body);
        // A snake that is shut in keeps the way out that it has. It might not find it again.
        if path.last() == body.first() {
            path.truncate(1 + board.area() / LOOKS_PER_LAP);
        }
        // Hunger makes the snake bolder, until it eats at any price. So every game ends.
        let slack_needed = match hunger / board.area() {
            0 => slack.clamp(CAUTION, COMFORT),
            1 => slack.clamp(0, CAUTION),
            2 | 3 => 0,
            _ => i32::MIN,
        };
        let mut plan = self.meal(body, slack_needed).unwrap_or(path);
        plan.reverse();
        plan
    }

    /// A shortest path to the nearest food, if it leaves enough slack.
    fn meal(&mut self, mut body: Vec<Spot>, slack_needed: i32) -> Option<Vec<Spot>> {
        let flood = self.graph.flood(body[body.len() - 1], &self.waits(&body), self.dice.below(4));
        let path = flood.path_to(*flood.order.iter().find(|&&spot| self.has_food(spot))?);
        body.extend_from_slice(&path);
        (self.escape(&body[path.len() - 1..], &[]).slack >= slack_needed).then_some(path)
    }

    /// When the first escape is tight, one that keeps off the food may be better.
    fn best_escape(&mut self, body: &[Spot]) -> Escape {
        let first = self.escape(body, &[]);
        if first.slack >= COMFORT {
            return first;
        }
        let second = self.escape(body, self.scene.foods());
        if second.slack > first.slack { second } else { first }
    }

    /// `body` is tail first.
    fn escape(&mut self, body: &[Spot], shunned: &[Cell]) -> Escape {
        let (head, waits) = (body[body.len() - 1], self.waits(body));
        let mut barriers = waits.clone();
        for &spot in body {
            barriers[usize::from(spot)] = FOR_EVER;
        }
        for &cell in shunned {
            barriers[self.scene.board().index(cell)] = FOR_EVER;
        }
        let flood = self.graph.flood(head, &barriers, self.dice.below(4));
        let (mut wait, mut doorway) = (FOR_EVER, None);
        for &spot in &flood.order {
            for door in self.graph.around(spot) {
                let door_wait = waits[usize::from(door)];
                let is_segment = door_wait > 0 || door == body[0];
                // The farthest doorstep leaves most room. With the head as its doorstep a door must be open now.
                if is_segment && door_wait <= wait && (spot != head || door_wait == 0) {
                    (wait, doorway) = (door_wait, Some((spot, door)));
                }
            }
        }
        let Some((doorstep, door)) = doorway else { return Escape { path: Vec::new(), slack: i32::MIN } };
        let mut path = flood.path_to(doorstep);
        path.push(door);
        let path = self.graph.stretch(head, path, barriers);
        let meals = path.iter().filter(|&&spot| spot != door && self.has_food(spot)).count();
        Escape { slack: (path.len() - 1 - meals) as i32 - i32::from(wait), path }
    }

    /// For each spot, the moves to be made before the head may enter it.
    fn waits(&self, body: &[Spot]) -> Vec<u16> {
        let (scene, board) = (self.scene, self.scene.board());
        let mut waits = vec![0; board.area()];
        // A tail that is also the neck is never safe: the snake cannot reverse.
        let tail_wait = u16::from(!scene.rules().tail_is_safe() || body.len() <= 2);
        for (wait, &spot) in (tail_wait..).zip(body) {
            waits[usize::from(spot)] = wait;
        }
        let back = scene.heading().opposite();
        if let Some(behind) = board.neighbour(scene.head(), back).filter(|_| body.len() == 1 && !scene.can_turn(back)) {
            waits[board.index(behind)] = 1;
        }
        waits
    }

    fn has_food(&self, spot: Spot) -> bool {
        self.scene.tile(self.scene.board().cell(spot.into())) == Tile::Food
    }
}
