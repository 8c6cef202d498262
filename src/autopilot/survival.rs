//! Play without the lanes: eat when there is a way out afterwards, and otherwise play for time.

use super::dice::Dice;
use crate::engine::{Direction, Scene, Tile};

/// No cell: beyond a solid edge, or in a wall.
const NOWHERE: u16 = u16::MAX;

/// Moves to spare that make a meal safe enough. Each food that falls in the way takes one.
const COMFORT: i32 = 12;

/// The board as a graph, with walls, wrapping and portals resolved.
#[derive(Debug, Default)]
pub(super) struct Survival {
    neighbours: Vec<[u16; 4]>,
}

/// For each cell, the number of moves before the head may enter it.
type Waits = Vec<u16>;

impl Survival {
    pub(super) fn new(scene: &Scene) -> Self {
        let board = scene.board();
        let mut neighbours = vec![[NOWHERE; 4]; board.area()];
        for (index, around) in neighbours.iter_mut().enumerate() {
            for way in Direction::ALL {
                if let Some(cell) = board.neighbour(board.cell(index), way)
                    && scene.tile(cell) != Tile::Wall
                {
                    around[way as usize] = board.index(cell) as u16;
                }
            }
        }
        Self { neighbours }
    }

    /// The next few cells to visit. `hunger` is the number of moves since the last meal.
    pub(super) fn plan(&self, scene: &Scene, hunger: usize, dice: &mut Dice) -> Vec<u16> {
        let area = self.neighbours.len();
        let mut body: Vec<u16> = scene.snake().rev().map(|cell| scene.board().index(cell) as u16).collect();
        let (mut escape, slack) = self.escape(scene, &body, dice);
        let is_food = |cell: u16| scene.tile(scene.board().cell(cell.into())) == Tile::Food;
        let (order, parents) = self.flood(scene, &body, true, dice);
        if let Some(&food) = order.iter().find(|&&cell| is_food(cell)) {
            let meal = path(&parents, food);
            body.extend_from_slice(&meal);
            let needed = match hunger / area {
                0 => (slack - 1).clamp(2, COMFORT),
                1..4 => 1,
                4..8 => 0,
                _ => i32::MIN,
            };
            if self.escape(scene, &body[meal.len() - 1..], dice).1 >= needed.min(slack.max(0)) {
                return meal;
            }
        }
        escape.truncate(1 + area / 200);
        escape
    }

    fn waits(&self, scene: &Scene, body: &[u16]) -> Waits {
        let mut waits = vec![0; self.neighbours.len()];
        for (behind, &cell) in body.iter().enumerate() {
            // The neck is never a way out, whatever the tail rule.
            waits[usize::from(cell)] = behind as u16 + u16::from(!scene.rules().tail_is_safe() || body.len() <= 2);
        }
        waits
    }

    fn flood(&self, scene: &Scene, body: &[u16], tail_moves: bool, dice: &mut Dice) -> (Vec<u16>, Vec<u16>) {
        let waits = self.waits(scene, body);
        let head = body[body.len() - 1];
        let mut parents = vec![NOWHERE; waits.len()];
        parents[usize::from(head)] = head;
        let mut order = vec![head];
        let (mut visited, mut moves, mut layer_end) = (0, 0, 1);
        let first_way = dice.below(4);
        while let Some(&cell) = order.get(visited) {
            for turn in 0..4 {
                let way = (first_way + turn) % 4;
                let next = self.neighbours[usize::from(cell)][way];
                if parents.get(usize::from(next)) == Some(&NOWHERE)
                    && waits[usize::from(next)] <= moves
                    && (tail_moves || next != body[0])
                    && (visited > 0 || body.len() > 1 || scene.can_turn(Direction::ALL[way]))
                {
                    parents[usize::from(next)] = cell;
                    order.push(next);
                }
            }
            visited += 1;
            if visited == layer_end {
                (moves, layer_end) = (moves + u16::from(tail_moves), order.len());
            }
        }
        (order, parents)
    }

    fn escape(&self, scene: &Scene, body: &[u16], dice: &mut Dice) -> (Vec<u16>, i32) {
        let waits = self.waits(scene, body);
        let (order, parents) = self.flood(scene, body, false, dice);
        let mut exit = (u16::MAX, NOWHERE, NOWHERE);
        for (rank, &cell) in order.iter().enumerate().rev() {
            for &next in &self.neighbours[usize::from(cell)] {
                if let Some(&wait) = waits.get(usize::from(next))
                    && (wait > 0 || next == body[0])
                    && wait < exit.0
                    && (rank > 0 || wait == 0)
                {
                    exit = (wait, cell, next);
                }
            }
        }
        let (wait, doorstep, door) = exit;
        if door == NOWHERE {
            return (Vec::new(), -i32::from(wait));
        }
        let mut route = path(&parents, doorstep);
        route.push(door);
        let route = self.stretch(order[0], route, waits, door);
        let slack = route.len() as i32 - 1 - i32::from(wait);
        (route, slack)
    }

    fn stretch(&self, head: u16, mut ahead: Vec<u16>, mut taken: Waits, door: u16) -> Vec<u16> {
        for &cell in &ahead {
            taken[usize::from(cell)] = 1;
        }
        let _ = door;
        ahead.reverse();
        let (mut route, mut from) = (Vec::new(), head);
        while let Some(&to) = ahead.last() {
            let bulge = (0..4).find_map(|way| {
                let pair = [self.neighbours[usize::from(to)][way], self.neighbours[usize::from(from)][way]];
                let is_free = |cell: u16| taken.get(usize::from(cell)) == Some(&0);
                (is_free(pair[0]) && is_free(pair[1]) && self.neighbours[usize::from(pair[1])].contains(&pair[0]))
                    .then_some(pair)
            });
            if let Some(pair) = bulge {
                for cell in pair {
                    taken[usize::from(cell)] = 1;
                    ahead.push(cell);
                }
            } else {
                ahead.pop();
                route.push(to);
                from = to;
            }
        }
        route
    }
}

fn path(parents: &[u16], mut cell: u16) -> Vec<u16> {
    let mut path = Vec::new();
    while parents[usize::from(cell)] != cell {
        path.push(cell);
        cell = parents[usize::from(cell)];
    }
    path.reverse();
    path
}
