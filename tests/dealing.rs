//! One seed gives everyone the same food.

mod common;

use common::{about_to_eat, go, greedy};
use leptos_snake::{Cell, Direction, Game, Mode, Scene, Setup};

/// Like `greedy`, but it breaks every tie the other way, and wanders for a while after each food.
fn roundabout(scene: &Scene) -> Direction {
    let goal = if scene.moves() % 40 < 12 { Cell::new(9, 8) } else { scene.foods()[0] };
    let safe = Direction::ALL.into_iter().rev().filter(|&way| scene.is_safe(way));
    safe.min_by_key(|&way| goal.distance(scene.landing(way).unwrap())).unwrap_or(scene.heading())
}

fn first_foods(seed: u64, steer: fn(&Scene) -> Direction) -> Vec<Cell> {
    let mut game = Game::new(Setup::new(Mode::Arcade).seed(seed));
    let mut foods = vec![game.scene().foods()[0]];
    while foods.len() < 16 && game.scene().ending().is_none() {
        let way = steer(game.scene());
        go(&mut game, way);
        if game.scene().score() as usize == foods.len() {
            foods.push(game.scene().foods()[0]);
        }
    }
    foods
}

#[test]
fn two_ways_of_playing_get_the_same_foods() {
    let pairs: Vec<_> =
        (0..200).flat_map(|seed| first_foods(seed, greedy).into_iter().zip(first_foods(seed, roundabout))).collect();
    let alike = pairs.iter().filter(|(one, other)| one == other).count();
    assert!(pairs.len() > 2000 && alike * 100 >= pairs.len() * 85, "{alike} of {}", pairs.len());
}

#[test]
fn food_falls_evenly_on_a_nearly_full_board() {
    let setup = Setup::new(Mode::Retro).position(about_to_eat(20, 396)).unwrap();
    let mut counts = [0; 3];
    for seed in 0..900 {
        let mut game = Game::new(setup.clone().seed(seed));
        game.step();
        counts[usize::from(game.scene().foods()[0].column)] += 1;
    }
    assert!(counts.iter().all(|count| (255..=345).contains(count)), "{counts:?}");
}
