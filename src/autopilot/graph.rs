//! Any board as a graph, with its walls, wrapping and portals resolved.

use super::lanes::Spot;
use crate::engine::{Direction, Scene, Tile};

/// Beyond a solid edge, or in a wall. It is past the end of every table.
const NOWHERE: Spot = Spot::MAX;

#[derive(Debug)]
pub(super) struct Graph {
    /// In the order of [`Direction::ALL`].
    neighbours: Box<[[Spot; 4]]>,
}

impl Graph {
    pub(super) fn new(scene: &Scene) -> Self {
        let board = scene.board();
        let mut neighbours = vec![[NOWHERE; 4]; board.area()];
        for (index, around) in neighbours.iter_mut().enumerate() {
            let from = board.cell(index);
            for &way in &Direction::ALL {
                if let Some(cell) = board.neighbour(from, way)
                    && scene.tile(cell) != Tile::Wall
                {
                    around[way as usize] = board.index(cell) as Spot;
                }
            }
        }
        Self { neighbours: neighbours.into() }
    }

    /// The spots next to `spot`. Those that are not open lie past the end of every table.
    #[inline(always)]
    pub(super) fn around(&self, spot: Spot) -> &[Spot; 4] {
        &self.neighbours[usize::from(spot)]
    }

    /// Spreads from `start`, trying `first_way` first. A spot may be entered once as many moves
    /// have been made as `waits` gives for it.
    pub(super) fn flood(&self, start: Spot, waits: &[u16], first_way: usize) -> Flood {
        let mut flood = Flood { order: vec![start], parents: vec![NOWHERE; waits.len()].into() };
        flood.parents[usize::from(start)] = start;
        let (mut visited, mut moves, mut layer_end) = (0, 0, 1);
        while let Some(&spot) = flood.order.get(visited) {
            for turn in 0..4 {
                let next = self.around(spot)[(first_way + turn) % 4];
                if next != NOWHERE && flood.parents[usize::from(next)] == NOWHERE && waits[usize::from(next)] <= moves {
                    flood.parents[usize::from(next)] = spot;
                    flood.order.push(next);
                }
            }
            visited += 1;
            if visited == layer_end {
                (moves, layer_end) = (moves + 1, flood.order.len());
            }
        }
        flood
    }

    /// Lengthens a path from `start` by bulging it into pairs of free spots, whose `waits` are 0.
    /// Past its first `enough` spots the path stays as it is.
    pub(super) fn stretch(&self, start: Spot, mut ahead: Vec<Spot>, waits: &mut [u16], enough: usize) -> Vec<Spot> {
        for &spot in &ahead {
            waits[usize::from(spot)] = 1;
        }
        ahead.reverse();
        let (mut path, mut from) = (Vec::new(), start);
        while let Some(&to) = ahead.last() {
            if path.len() < enough
                && let Some(pair) = self.bulge(from, to, waits)
            {
                for &spot in &pair {
                    waits[usize::from(spot)] = 1;
                    ahead.push(spot);
                }
            } else {
                ahead.pop();
                path.push(to);
                from = to;
            }
        }
        path
    }

    /// Two free spots that lead from `from` to `to` along one side, the later one first.
    fn bulge(&self, from: Spot, to: Spot, waits: &[u16]) -> Option<[Spot; 2]> {
        let is_free = |spot: Spot| waits.get(usize::from(spot)) == Some(&0);
        (0..4).find_map(|way| {
            let (first, second) = (self.around(from)[way], self.around(to)[way]);
            // Next to a portal the two need not touch.
            (is_free(first) && is_free(second) && self.around(first).contains(&second)).then_some([second, first])
        })
    }
}

/// The spots within reach, and a shortest path to each.
pub(super) struct Flood {
    /// Nearest first, from the start itself.
    pub order: Vec<Spot>,
    parents: Box<[Spot]>,
}

impl Flood {
    /// The spots after the start, up to `spot`, if it is within reach.
    pub(super) fn path_to(&self, mut spot: Spot) -> Option<Vec<Spot>> {
        self.parents.get(usize::from(spot)).filter(|&&parent| parent != NOWHERE)?;
        let mut path = Vec::new();
        while spot != self.order[0] {
            path.push(spot);
            spot = self.parents[usize::from(spot)];
        }
        path.reverse();
        Some(path)
    }
}
