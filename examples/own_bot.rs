//! A bot of your own, scored against the autopilot: `cargo run --release --no-default-features --example own_bot`.

use leptos_snake::{Autopilot, Direction, Game, Mode, Pilot, Scene, Setup};

/// Takes whichever safe move lands nearest to a food.
struct Greedy;

impl Pilot for Greedy {
    fn steer(&mut self, scene: &Scene) -> Direction {
        let distance_to_food = |&way: &Direction| {
            let cell = scene.landing(way).ok()?;
            scene.foods().iter().map(|&food| cell.distance(food)).min()
        };
        let safe_ways = Direction::ALL.into_iter().filter(|&way| scene.is_safe(way));
        safe_ways.min_by_key(distance_to_food).unwrap_or(scene.heading())
    }
}

const GAMES: u32 = 10;
/// A bot may circle for ever, so its games need a limit.
const MOST_TICKS: u32 = 100_000;

fn main() {
    score("greedy", &mut Greedy);
    score("autopilot", &mut Autopilot::new());
}

/// Every pilot gets the same seeds.
fn score(name: &str, pilot: &mut dyn Pilot) {
    let (mut points, mut moves) = (0, 0);
    for seed in 0..GAMES {
        let mut game = Game::new(Setup::new(Mode::Retro).seed(seed.into()));
        while game.scene().ending().is_none() && game.ticks() < MOST_TICKS {
            game.step_with(pilot);
        }
        points += game.scene().score();
        moves += game.scene().moves();
    }
    println!("{name}: {} points in {} moves, on average", points / GAMES, moves / GAMES);
}
