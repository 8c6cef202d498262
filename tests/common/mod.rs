//! Helpers shared by the engine's tests.
#![allow(dead_code, reason = "each test crate uses a different few")]

use leptos_snake::{Direction, Entry, Game, Position, Rules, Scene, Setup, Step};

pub fn game_at(rules: impl Into<Rules>, position: Position) -> Game {
    Game::new(Setup::new(rules).position(position).unwrap())
}

pub fn go(game: &mut Game, direction: Direction) -> Step {
    game.apply(Entry::Turn(direction));
    game.step()
}

pub fn cells(game: &Game) -> Vec<(u8, u8)> {
    game.scene().snake().map(|cell| (cell.column, cell.row)).collect()
}

/// The `index`-th cell of a path that sweeps the rows to and fro.
pub fn sweep(width: u8, index: usize) -> (u8, u8) {
    let (row, along) = (index / usize::from(width), (index % usize::from(width)) as u8);
    (if row % 2 == 0 { along } else { width - 1 - along }, row as u8)
}

/// A snake of `length` along that path, with a food right ahead.
pub fn about_to_eat(width: u8, length: usize) -> Position {
    let (head, food) = (sweep(width, length - 1), sweep(width, length));
    let heading = match food.0.cmp(&head.0) {
        std::cmp::Ordering::Greater => Direction::Right,
        std::cmp::Ordering::Less => Direction::Left,
        std::cmp::Ordering::Equal => Direction::Down,
    };
    Position::new((0..length).rev().map(|index| sweep(width, index)), heading).food(food)
}

/// The safe move that gets nearest to the oldest food. Golden games rely on it never changing.
pub fn greedy(scene: &Scene) -> Direction {
    let distance = |way: &Direction| scene.foods().first().map(|food| food.distance(scene.landing(*way).unwrap()));
    Direction::ALL.into_iter().filter(|&way| scene.is_safe(way)).min_by_key(distance).unwrap_or(scene.heading())
}

/// Plays greedily until the snake has eaten `foods` more.
pub fn eat(game: &mut Game, foods: u32) {
    let goal = game.scene().length() + foods;
    while game.scene().length() < goal {
        assert_ne!(go(game, greedy(game.scene())), Step::Stopped, "died on the way:\n{}", game.scene());
    }
}
