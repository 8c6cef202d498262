//! The autopilot, through the public API.
#![cfg(not(target_arch = "wasm32"))]

use leptos_snake::{
    Autopilot, Direction, Edges, Ending, Entry, Game, Maze, Mode, Pilot, Position, RulesBuilder, Scene, Setup, Step,
    Tile,
};

fn board(mode: Mode, width: u32, height: u32) -> RulesBuilder {
    mode.builder().width(width).height(height)
}

fn start(rules: RulesBuilder, seed: u64) -> Game {
    Game::new(Setup::new(rules.build().unwrap()).seed(seed))
}

/// Plays to the end, and fails if the snake goes round and round without eating.
fn finish(mut game: Game, pilot: &mut Autopilot) -> Scene {
    let mut hunger = 0;
    while game.scene().ending().is_none() {
        hunger = if matches!(game.step_with(pilot), Step::Ate(_)) { 0 } else { hunger + 1 };
        assert!(
            hunger < 20 * game.scene().board().area(),
            "starving under {:?}\n{}",
            game.scene().rules(),
            game.scene()
        );
    }
    game.scene().clone()
}

fn play(rules: RulesBuilder, seed: u64) -> Scene {
    finish(start(rules, seed), &mut Autopilot::new())
}

fn open_cells(scene: &Scene) -> u32 {
    scene.board().cells().filter(|&cell| !matches!(scene.tile(cell), Tile::Wall | Tile::Portal)).count() as u32
}

/// Every open cell, or all but one of an odd number.
#[track_caller]
fn assert_filled(scene: &Scene) {
    let open = open_cells(scene);
    assert!(scene.length() >= open - open % 2, "fell short under {:?}\n{scene}", scene.rules());
}

#[test]
fn fills_small_boards_of_every_shape_from_each_start() {
    for mode in Mode::ALL {
        for (width, height) in [(4, 4), (4, 5), (5, 4), (5, 5), (6, 7), (7, 4), (7, 5), (5, 7)] {
            assert_filled(&play(board(mode, width, height), u64::from(width * height)));
        }
    }
}

#[test]
fn fills_the_board_whatever_the_foods_edges_and_bonus() {
    for (seed, foods) in (0..).zip([1, 2, 3, 10]) {
        for (mode, width, height) in [(Mode::Retro, 6, 6), (Mode::Arcade, 7, 6), (Mode::Pocket, 7, 7)] {
            for edges in Edges::ALL {
                assert_filled(&play(board(mode, width, height).foods(foods).edges(edges).bonus(true), seed));
            }
        }
    }
}

#[test]
fn fills_the_longest_and_the_tallest_board() {
    assert_filled(&play(board(Mode::Marathon, 128, 4).foods(10), 0));
    assert_filled(&play(board(Mode::Relaxed, 5, 128).foods(10), 0));
}

#[test]
fn fills_the_inside_of_the_box() {
    for (width, height) in [(8, 8), (9, 8), (9, 9)] {
        assert_filled(&play(board(Mode::Retro, width, height).maze(Maze::Box), 0));
    }
}

#[test]
fn takes_the_last_cell_of_an_odd_board_when_the_tail_is_safe() {
    for seed in 0..4 {
        assert_eq!(play(board(Mode::Arcade, 5, 7), seed).ending(), Some(Ending::FilledBoard));
    }
}

#[test]
fn beats_the_published_agents_on_the_yardstick() {
    let scene = play(board(Mode::Classic, 30, 30), 0);
    assert_eq!(scene.ending(), Some(Ending::FilledBoard));
    assert!(scene.moves() < 43_000, "took {} moves", scene.moves());
}

#[test]
fn plays_the_same_game_twice() {
    let rules = board(Mode::Classic, 8, 8);
    assert_eq!(play(rules, 3), play(rules, 3));
}

#[test]
fn covers_most_of_a_maze_or_a_board_with_portals_and_comes_to_an_end() {
    for mode in [Mode::Retro, Mode::Arcade] {
        let rules = board(mode, 12, 12);
        let mazes = [Maze::Pillars, Maze::Slalom, Maze::Rooms, Maze::Fort].map(|maze| rules.maze(maze));
        for rules in
            mazes.into_iter().chain([rules.portals(true), rules.portals(true).edges(Edges::Wrap).peaceful(true)])
        {
            let scene = play(rules, 0);
            assert!(4 * scene.length() >= 3 * open_cells(&scene), "fell short under {rules:?}\n{scene}");
        }
    }
}

#[test]
fn untangles_a_snake_that_cuts_the_board_in_two() {
    let across = (0..8).map(|column| (column, 3));
    let snake = [(1, 5), (1, 4), (0, 4)].into_iter().chain(across).chain([(7, 2), (6, 2), (6, 1)]);
    let position = Position::new(snake, Direction::Down).food((0, 0));
    for seed in 0..4 {
        let setup = Setup::new(board(Mode::Retro, 8, 8).build().unwrap()).seed(seed).position(position.clone());
        assert_filled(&finish(Game::new(setup.unwrap()), &mut Autopilot::new()));
    }
}

#[test]
fn untangles_a_snake_that_covers_a_third_of_the_board() {
    // The coil runs against the lanes at one end, whichever way they go.
    let coil = (0..84).rev().map(|n| (if n / 12 % 2 == 0 { 2 + n % 12 } else { 13 - n % 12 }, 1 + n / 12));
    let position = Position::new(coil, Direction::Right);
    for seed in 0..2 {
        let setup = Setup::new(board(Mode::Retro, 16, 16).build().unwrap()).seed(seed).position(position.clone());
        assert_filled(&finish(Game::new(setup.unwrap()), &mut Autopilot::new()));
    }
}

#[test]
fn drops_its_route_when_the_food_is_somewhere_else() {
    let with_food = |food| {
        let position = Position::new([(15, 14), (14, 14)], Direction::Right).food(food);
        Game::new(Setup::new(board(Mode::Retro, 30, 30).build().unwrap()).position(position).unwrap())
    };
    let (mut first, mut second, mut pilot) = (with_food((29, 29)), with_food((12, 10)), Autopilot::new());
    first.step_with(&mut pilot);
    second.apply(Entry::Turn(first.scene().heading()));
    second.step();
    assert!((0..20).any(|_| matches!(second.step_with(&mut pilot), Step::Ate(_))), "{}", second.scene());
}

#[test]
fn waits_for_the_body_to_open_when_shut_in() {
    // The head has three free cells, walled in by the part of the body that leaves first.
    let snake =
        [(2, 2), (1, 2), (1, 1), (1, 0), (2, 0), (3, 0), (4, 0), (4, 1), (4, 2), (4, 3), (3, 3), (2, 3), (2, 4)];
    let position = Position::new(snake, Direction::Right).food((7, 7));
    let setup = Setup::new(board(Mode::Retro, 8, 8).build().unwrap()).position(position).unwrap();
    assert_filled(&finish(Game::new(setup), &mut Autopilot::new()));
}

#[test]
fn does_not_reverse_a_lone_head_that_has_moved() {
    for way in Direction::ALL {
        for seed in 0..8 {
            let mut game = start(board(Mode::Classic, 4, 4), seed);
            game.apply(Entry::Turn(way));
            game.step();
            assert!(game.scene().is_safe(Autopilot::new().steer(game.scene())), "{}", game.scene());
        }
    }
}

#[test]
fn recovers_when_a_player_steers_in_between() {
    for seed in 0..4 {
        let (mut game, mut pilot) = (start(board(Mode::Retro, 10, 10), seed), Autopilot::new());
        while game.scene().length() < 15 {
            game.step_with(&mut pilot);
            let swerve = game.scene().heading().clockwise();
            if game.ticks().is_multiple_of(11) && game.scene().is_safe(swerve) {
                game.apply(Entry::Turn(swerve));
                game.step();
            }
            assert_eq!(game.scene().ending(), None);
        }
        assert_filled(&finish(game, &mut pilot));
    }
}

#[test]
fn one_autopilot_serves_game_after_game() {
    let mut pilot = Autopilot::new();
    let open = board(Mode::Retro, 8, 8);
    for rules in [open, open, open.maze(Maze::Box), board(Mode::Classic, 4, 6), open] {
        let mut abandoned = start(rules, 1);
        abandoned.step_with(&mut pilot);
        let scene = finish(start(rules, 2), &mut pilot);
        assert_filled(&scene);
        // A finished game is a scene like any other.
        pilot.steer(&scene);
    }
}
