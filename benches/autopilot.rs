//! Measures the autopilot: `cargo bench --no-default-features --bench autopilot -- [GAMES] [FIRST_SEED]`.
//!
//! The yardstick gets `GAMES` games, and each other board a twentieth as many, but at least two.
//! Decisions are timed over one game a board, cut short after 10,000 moves for each of `GAMES`.

use std::error::Error;
use std::ops::Range;
use std::time::{Duration, Instant};

use leptos_snake::{
    Autopilot, Direction, Edges, Game, Maze, Mode, Pilot, Rules, RulesBuilder, Scene, Setup, Step, Tile,
};

const DEFAULT_GAMES: u64 = 40;

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = std::env::args().skip(1).filter(|argument| argument != "--bench").map(|number| number.parse());
    let games = numbers.next().unwrap_or(Ok(DEFAULT_GAMES))?.max(2);
    let first_seed = numbers.next().unwrap_or(Ok(0))?;
    let few_seeds = first_seed..first_seed + (games / 20).max(2);
    let square = |side| Mode::Classic.builder().width(side).height(side);

    println!("\n| Board | Games | Mean moves | Standard error | Lost | Mean fill | Least fill |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    report("30×30, the yardstick", square(30), 1, first_seed..first_seed + games)?;
    let arcade = Mode::Arcade.builder();
    for (name, rules, handover_length) in [
        ("`classic`, 31×31", Mode::Classic.builder(), 1),
        ("`relaxed`, 28×15", Mode::Relaxed.builder(), 1),
        ("30×30, wrap", square(30).edges(Edges::Wrap), 1),
        ("30×30, 10 foods", square(30).foods(10), 1),
        ("30×30, `box`", square(30).maze(Maze::Box), 1),
        ("30×30, `pillars`", square(30).maze(Maze::Pillars), 1),
        ("30×30, `slalom`", square(30).maze(Maze::Slalom), 1),
        ("30×30, `rooms`", square(30).maze(Maze::Rooms), 1),
        ("30×30, `fort`", square(30).maze(Maze::Fort), 1),
        ("30×30, portals", square(30).portals(true), 1),
        ("`arcade`, `rooms`", arcade.maze(Maze::Rooms), 1),
        ("`arcade`, portals", arcade.portals(true), 1),
        ("30×30, taken over at length 30", square(30), 30),
        ("30×30, taken over at length 100", square(30), 100),
        ("30×30, taken over at length 200", square(30), 200),
    ] {
        report(name, rules, handover_length, few_seeds.clone())?;
    }

    println!("\n| Board | Decisions | Mean | 99th percentile | Slowest |");
    println!("|---|--:|--:|--:|--:|");
    let most_moves = 10_000 * games as usize;
    time("30×30", square(30).build()?, first_seed, most_moves);
    time("128×128", square(128).build()?, first_seed, most_moves);
    time("128×128, `rooms`", square(128).maze(Maze::Rooms).build()?, first_seed, most_moves);
    Ok(())
}

/// Prints a row of results. A game is lost if it ends with a cell free, or two of an odd number.
fn report(name: &str, rules: RulesBuilder, handover_length: u32, seeds: Range<u64>) -> Result<(), Box<dyn Error>> {
    let rules = rules.build()?;
    let (mut moves, mut fills, mut lost) = (Vec::new(), Vec::new(), 0);
    for seed in seeds {
        let mut game = tangled(rules, seed, handover_length);
        let mut pilot = Autopilot::new();
        while game.scene().ending().is_none() {
            game.step_with(&mut pilot);
        }
        let scene = game.scene();
        let is_open = |&cell: &_| !matches!(scene.tile(cell), Tile::Wall | Tile::Portal);
        let open = scene.board().cells().filter(is_open).count() as u32;
        lost += u32::from(scene.length() < open - open % 2);
        moves.push(f64::from(scene.moves()));
        fills.push(100.0 * f64::from(scene.length()) / f64::from(open));
    }
    let (games, mean_moves) = (moves.len(), mean(&moves));
    let squares: Vec<f64> = moves.iter().map(|moves| (moves - mean_moves).powi(2)).collect();
    let error = (mean(&squares) / (games - 1) as f64).sqrt();
    let (fill, least) = (mean(&fills), fills.iter().copied().fold(100.0, f64::min));
    println!("| {name} | {games} | {mean_moves:.0} | {error:.0} | {lost} | {fill:.1}% | {least:.1}% |");
    Ok(())
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Stands in for a player: heads straight for the food, but not into a pocket smaller than itself.
struct Player;

impl Pilot for Player {
    fn steer(&mut self, scene: &Scene) -> Direction {
        let merit = |&way: &Direction| {
            let cell = scene.landing(way).ok().filter(|_| scene.can_turn(way))?;
            let mut room = vec![cell];
            let mut visited = 0;
            while visited < room.len() && room.len() < scene.length() as usize {
                for next in Direction::ALL.map(|way| scene.board().neighbour(room[visited], way)).into_iter().flatten()
                {
                    if matches!(scene.tile(next), Tile::Empty | Tile::Food) && !room.contains(&next) {
                        room.push(next);
                    }
                }
                visited += 1;
            }
            Some((room.len().min(scene.length() as usize), std::cmp::Reverse(cell.distance(scene.foods()[0]))))
        };
        Direction::ALL.into_iter().max_by_key(merit).unwrap_or(scene.heading())
    }
}

/// A game that the player has brought to `length`. After a crash it tries a distant seed.
fn tangled(rules: Rules, seed: u64, length: u32) -> Game {
    let mut game = Game::new(Setup::new(rules).seed(seed));
    while game.scene().length() < length {
        if game.step_with(&mut Player) == Step::Stopped {
            return tangled(rules, seed.wrapping_add(1 << 32), length);
        }
    }
    game
}

/// Prints how long the decisions of one game take.
fn time(name: &str, rules: Rules, seed: u64, most_moves: usize) {
    let mut game = Game::new(Setup::new(rules).seed(seed));
    let mut pilot = Timed::default();
    while game.scene().ending().is_none() && pilot.times.len() < most_moves {
        game.step_with(&mut pilot);
    }
    let mut times = pilot.times;
    times.sort_unstable();
    let count = times.len();
    let mean = times.iter().sum::<Duration>() / count as u32;
    println!("| {name} | {count} | {mean:.1?} | {:.1?} | {:.1?} |", times[count * 99 / 100], times[count - 1]);
}

/// Two autopilots make each decision and the quicker counts, so that a busy machine adds little.
#[derive(Default)]
struct Timed {
    pilots: [Autopilot; 2],
    times: Vec<Duration>,
}

impl Pilot for Timed {
    fn steer(&mut self, scene: &Scene) -> Direction {
        let [(way, first), (_, second)] = self.pilots.each_mut().map(|pilot| {
            let start = Instant::now();
            (pilot.steer(scene), start.elapsed())
        });
        self.times.push(first.min(second));
        way
    }
}
