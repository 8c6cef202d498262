//! Writes the long games that the browser benchmarks open, to `target/recordings/`, and times
//! their verification.

#[path = "../tests/common/mod.rs"]
mod common;

use leptos::prelude::*;
use leptos_snake::testing::ManualClock;
use leptos_snake::{Direction, Edges, Mode, Pilot, Position, Scene, Setup, SnakeController, verify};

/// Turns once in this many moves. At 1 it makes the longest record that a game can have.
struct Zigzag(u32);

impl Pilot for Zigzag {
    fn steer(&mut self, scene: &Scene) -> Direction {
        let turn = if scene.heading() == Direction::Right { Direction::Down } else { Direction::Right };
        if scene.moves().is_multiple_of(self.0) && scene.is_safe(turn) { turn } else { scene.heading() }
    }
}

fn write(name: &str, setup: Setup, moves: u32) -> std::io::Result<()> {
    let clock = ManualClock::new();
    provide_context(clock);
    let game = SnakeController::new(setup);
    game.hand_over(Zigzag(moves.div_ceil(1_000_000)));
    game.play();
    let made = (0..moves).filter(|_| clock.step()).count();
    assert_eq!(made, moves as usize, "{name} ended early");
    let text = game.summary().expect("a live game").record.encode().expect("a game within the limits");
    let start = web_time::Instant::now();
    assert_eq!(verify(&text).map(|game| game.moves), Ok(moves));
    println!("| {name} | {:.2} ms |", start.elapsed().as_secs_f64() * 1000.0);
    std::fs::write(format!("target/recordings/{name}.txt"), text)
}

fn main() -> std::io::Result<()> {
    let owner = Owner::new();
    owner.set();
    std::fs::create_dir_all("target/recordings")?;
    println!("\n| Verifying a replay | Native |\n| --- | --- |");
    let wrapping = |side| Mode::Arcade.builder().width(side).height(side).interval(50).edges(Edges::Wrap).build();
    let [small, large, largest] = [31, 100, 128].map(|side| Setup::new(wrapping(side).expect("valid rules")).seed(11));
    let coiled = Position::new((0..=5000).rev().map(|index| common::sweep(100, index)), Direction::Right);
    write("long-snake", large.position(coiled).expect("a snake that fits"), 0)?;
    write("10000-moves", small.clone(), 10_000)?;
    write("100000-moves", small, 100_000)?;
    write("500000-moves", largest.clone(), 500_000)?;
    write("5000000-moves", largest, 5_000_000)
}
