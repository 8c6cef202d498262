//! Play without the lanes: eat if there is a way out afterwards, and otherwise play for time.

use super::dice::Dice;
use super::graph::{Flood, Graph};
use super::lanes::Spot;
use crate::engine::{Cell, Scene};

/// Slack that is safe enough.
const COMFORT: i32 = 12;
/// Slack that survives a little bad luck.
const CAUTION: i32 = 2;
/// A wait that never ends.
const FOR_EVER: u16 = u16::MAX;
/// An escape is stretched to about this much slack. More would change no choice.
const FORESIGHT: usize = 128;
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
        let path = self.foods().filter_map(|food| flood.path_to(food)).min_by_key(Vec::len)?;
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
        let Some(path) = body.iter().find_map(|&door| self.path_to_door(&flood, door, &waits)) else {
            return Escape { path: Vec::new(), slack: i32::MIN };
        };
        let wait = waits[usize::from(path[path.len() - 1])];
        let path = self.graph.stretch(head, path, &mut barriers, usize::from(wait) + FORESIGHT);
        let spare = path.len() - 1;
        let meals = self.foods().filter(|food| path[..spare].contains(food)).count();
        Escape { slack: (spare - meals) as i32 - i32::from(wait), path }
    }

    /// A path on to the segment `door`, from whichever side of it is farthest.
    fn path_to_door(&self, flood: &Flood, door: Spot, waits: &[u16]) -> Option<Vec<Spot>> {
        let mut path = self.graph.around(door).iter().filter_map(|&side| flood.path_to(side)).max_by_key(Vec::len)?;
        path.push(door);
        // A single step leaves no time to wait.
        (path.len() > 1 || waits[usize::from(door)] == 0).then_some(path)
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

    fn foods(&self) -> impl Iterator<Item = Spot> {
        self.scene.foods().iter().map(|&cell| self.scene.board().index(cell) as Spot)
    }
}
