//! Times the engine. It builds natively and for wasm, where `scripts/bench` runs it in Node.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;

use leptos_snake::{Autopilot, Direction, Edges, Entry, Game, Maze, Mode, Pilot, Position, RulesBuilder, Setup};
use web_time::Instant;

const SAMPLES: usize = 31;

fn say(line: &str) {
    #[cfg(target_arch = "wasm32")]
    wasm_bindgen_test::console_log!("{line}");
    #[cfg(not(target_arch = "wasm32"))]
    println!("{line}");
}

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn percentile(mut times: Vec<f64>, share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() - 1) as f64 * share) as usize]
}

fn board(side: u32) -> RulesBuilder {
    Mode::Marathon.builder().width(side).height(side)
}

/// The median nanoseconds a step, over the first `steps` of a snake of `length` that goes down.
fn step_cost(length: usize, steps: u32) -> f64 {
    let body = (0..length).rev().map(|index| common::sweep(128, index));
    let position = Position::new(body, Direction::Down);
    let game = Game::new(Setup::new(board(128).build().unwrap()).position(position).unwrap());
    let sample = |_| {
        let mut games = vec![game.clone(); 50];
        // One step first, since a clone has no spare room and its memory is cold.
        games.iter_mut().for_each(|game| _ = game.step());
        let time =
            microseconds(|| games.iter_mut().for_each(|game| (0..steps).for_each(|_| _ = black_box(game.step()))));
        assert!(games[0].scene().ending().is_none());
        1000.0 * time / f64::from(50 * steps)
    };
    percentile((0..SAMPLES).map(sample).collect(), 0.5)
}

/// The median nanoseconds of a step that eats and places the next food.
fn eating_cost(length: usize) -> f64 {
    let setup = Setup::new(board(128).build().unwrap()).position(common::about_to_eat(128, length)).unwrap();
    let sample = |seed| {
        let mut game = Game::new(setup.clone().seed(seed));
        1000.0 * microseconds(|| _ = black_box(game.step()))
    };
    percentile((0..101).map(sample).collect(), 0.5)
}

/// The microseconds of each of the autopilot's decisions, and of each step.
fn fly(rules: RulesBuilder, moves: usize) -> (Vec<f64>, Vec<f64>) {
    let (mut game, mut pilot) = (Game::new(Setup::new(rules.build().unwrap()).seed(4242)), Autopilot::new());
    let timed = |_| {
        let mut way = game.scene().ending().is_none().then_some(Direction::Up)?;
        let deciding = microseconds(|| way = pilot.steer(game.scene()));
        game.apply(Entry::Turn(way));
        Some((deciding, microseconds(|| _ = game.step())))
    };
    (0..moves).map_while(timed).unzip()
}

fn main() {
    let (short, long) = (step_cost(10, 40), step_cost(10_000, 40));
    let every_option =
        board(128).edges(Edges::Wrap).maze(Maze::Fort).foods(10).bonus(true).portals(true).peaceful(true);
    let (small, large, busy) = (fly(board(30), 100_000).0, fly(board(128), 200_000).0, fly(every_option, 30_000));
    let rows = [
        ("A step at length 10", format!("{short:.0} ns")),
        ("A step at length 10,000", format!("{long:.0} ns ({:.2}×)", long / short)),
        ("Eating and placing food, nearly empty board", format!("{:.0} ns", eating_cost(10))),
        ("Eating and placing food, 99% full", format!("{:.0} ns", eating_cost(16_220))),
        ("Slowest step with every option", format!("{:.3} ms", percentile(busy.1, 1.0) / 1000.0)),
        ("Autopilot at 30×30, 99th percentile", format!("{:.2} ms", percentile(small, 0.99) / 1000.0)),
        ("Autopilot, slowest decision", format!("{:.2} ms", percentile(large, 1.0) / 1000.0)),
        ("Autopilot with every option, slowest decision", format!("{:.2} ms", percentile(busy.0, 1.0) / 1000.0)),
    ];
    let target = if cfg!(target_arch = "wasm32") { "wasm, built as the page is" } else { "Native" };
    say(&format!("\n| The engine, at 128×128 unless said | {target} |\n| --- | --- |"));
    rows.iter().for_each(|(name, figure)| say(&format!("| {name} | {figure} |")));
}
