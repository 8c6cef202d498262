//! A way back on to the lanes for a snake that someone else has steered.

use super::dice::Dice;
use super::forecast::Forecast;
use super::lanes::{Lanes, Spot};

/// The work of one search, in imagined moves.
const WORK: usize = 20_000;
/// A walk keeps to one side for about this many moves, which packs the body.
const HABIT: usize = 8;

/// A walk along the lanes that pays the snake's debt, last spot first, if a short search finds one.
///
/// The walk keeps off `prizes`, so no new food can fall in its way and it is certain to work. Each
/// attempt keeps part of the longest walk so far and wanders on from there.
pub(super) fn untangle(lanes: &Lanes, start: &Forecast, prizes: &[Spot], dice: &mut Dice) -> Option<Vec<Spot>> {
    let mut snake = start.clone();
    let mut longest: Vec<Spot> = Vec::new();
    let mut work = 0;
    while work < WORK {
        let mut walk = longest[..longest.len() - dice.few(longest.len() + 1)].to_vec();
        snake.reset_to(start);
        for &spot in &walk {
            snake.slide(lanes, spot);
        }
        let mut side = dice.below(2);
        while let Some(ways) = snake.ways_on(lanes, snake.debt.max(snake.gone)) {
            side ^= usize::from(dice.below(HABIT) == 0);
            let Some(spot) = [ways[side], ways[1 - side]].into_iter().find(|spot| !prizes.contains(spot)) else {
                break;
            };
            snake.slide(lanes, spot);
            walk.push(spot);
            if !snake.is_in_debt() {
                walk.reverse();
                return Some(walk);
            }
        }
        if walk.is_empty() {
            break;
        }
        work += walk.len() + lanes.spot_count() / 64;
        if walk.len() >= longest.len() {
            longest = walk;
        }
    }
    None
}
