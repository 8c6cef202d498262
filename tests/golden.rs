//! Whole games with pinned results, natively and in wasm. If one fails, old replays no longer play
//! as they did: fix the code, never these values.

mod common;

use std::collections::VecDeque;

use common::{go, greedy};
use leptos_snake::{Direction, Edges, Ending, Game, Maze, Mode, Obstacle, Record, Scene, Setup, Summary, Tile, verify};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// The first food, then the score, moves and head when play ends or has had 2,000 ticks.
type Outcome = ((u8, u8), u32, u32, (u8, u8));

fn play(setup: Setup, steer: fn(&Scene) -> Direction) -> Outcome {
    let mut game = Game::new(setup);
    let food = game.scene().foods()[0];
    for _ in 0..2000 {
        let way = steer(game.scene());
        go(&mut game, way);
    }
    let (scene, head) = (game.scene(), game.scene().head());
    ((food.column, food.row), scene.score(), scene.moves(), (head.column, head.row))
}

/// Heads for the nearest food or bonus, round walls and through edges and portals.
fn shortest_path(scene: &Scene) -> Direction {
    let board = scene.board();
    let mut seen = vec![false; board.area()];
    let first_moves = Direction::ALL.into_iter().filter(|&way| scene.is_safe(way));
    let mut queue: VecDeque<_> = first_moves.map(|way| (way, scene.landing(way).unwrap())).collect();
    while let Some((first, cell)) = queue.pop_front() {
        match scene.tile(cell) {
            Tile::Food | Tile::Bonus => return first,
            Tile::Empty if !std::mem::replace(&mut seen[board.index(cell)], true) => {
                queue.extend(Direction::ALL.into_iter().filter_map(|way| Some((first, board.neighbour(cell, way)?))));
            }
            _ => {}
        }
    }
    greedy(scene)
}

fn version_1_games() -> impl Iterator<Item = Record> {
    include_str!("samples/v1/golden.txt").lines().map(|text| text.parse().unwrap())
}

/// The record plays as it did, and so does its setup when the same moves are chosen afresh.
fn assert_still_plays(record: &Record, steer: fn(&Scene) -> Direction, expected: Outcome) {
    assert_eq!(play(record.setup().clone(), steer), expected);
    let again = verify(&record.encode().unwrap()).unwrap();
    assert_eq!((again.score, again.moves, &*again.record), (expected.1, expected.2, record));
}

#[test]
fn the_six_modes_in_version_1() {
    let expected: [Outcome; 6] = [
        ((29, 2), 340, 679, (24, 5)),
        ((50, 3), 56, 2000, (33, 22)),
        ((17, 1), 10, 177, (18, 1)),
        ((11, 1), 14, 168, (14, 8)),
        ((17, 1), 10, 176, (18, 1)),
        ((9, 1), 18, 219, (7, 4)),
    ];
    for ((record, expected), mode) in version_1_games().zip(expected).zip(Mode::ALL) {
        assert_eq!(record.setup().rules(), mode.rules());
        assert_still_plays(&record, greedy, expected);
    }
}

#[test]
fn the_six_modes() {
    let expected: [Outcome; 6] = [
        ((16, 29), 140, 307, (13, 14)),
        ((6, 38), 62, 2000, (10, 29)),
        ((1, 19), 59, 1104, (14, 0)),
        ((8, 14), 38, 702, (12, 4)),
        ((1, 19), 59, 1105, (14, 0)),
        ((4, 15), 26, 364, (7, 3)),
    ];
    assert_eq!(Mode::ALL.map(|mode| play(Setup::new(mode).seed(7), greedy)), expected);
}

#[test]
fn every_option_in_every_maze_in_version_1() {
    let expected: [Outcome; 6] = [
        ((2, 16), 315, 1909, (22, 22)),
        ((27, 15), 98, 674, (31, 1)),
        ((30, 15), 343, 2000, (25, 9)),
        ((30, 15), 275, 1536, (31, 21)),
        ((21, 16), 246, 1420, (28, 9)),
        ((0, 16), 17, 128, (22, 9)),
    ];
    assert_eq!(version_1_games().count(), 12);
    for (record, expected) in version_1_games().skip(6).zip(expected) {
        assert_still_plays(&record, shortest_path, expected);
    }
}

#[test]
fn every_option_in_every_maze() {
    let all = Mode::Arcade
        .builder()
        .width(33)
        .height(26)
        .edges(Edges::Wrap)
        .foods(3)
        .bonus(true)
        .portals(true)
        .peaceful(true);
    let expected: [Outcome; 6] = [
        ((13, 16), 211, 1232, (17, 23)),
        ((13, 16), 230, 1446, (19, 21)),
        ((13, 16), 237, 1178, (22, 21)),
        ((13, 16), 308, 2000, (1, 12)),
        ((13, 16), 217, 1297, (18, 24)),
        ((13, 16), 284, 1826, (9, 7)),
    ];
    assert_eq!(
        Maze::ALL.map(|maze| play(Setup::new(all.maze(maze).build().unwrap()).seed(u64::MAX), shortest_path)),
        expected
    );
}

#[test]
fn a_daily_game() {
    assert_eq!(Setup::daily(20_820).to_query(), "mode=arcade&edges=wrap&bonus=on&seed=26389270");
}

#[test]
fn version_1_links_give_their_results() {
    let results = include_str!("samples/v1/links.txt").lines().map(|link| {
        let Summary { rules, score, length, moves, ending, assists, .. } = verify(link).unwrap();
        (
            Setup::new(rules).to_query(),
            score,
            length,
            moves,
            ending,
            [assists.autopilot, assists.step_mode, assists.position],
        )
    });
    let all_options = "mode=arcade&speed=slow&edges=wrap&maze=pillars&foods=3&bonus=on&portals=on&peaceful=on";
    let bit_itself = Some(Ending::Crashed(Obstacle::Body));
    let expected = [
        ("mode=classic".into(), 920, 92, 2635, bit_itself, [false, false, false]),
        (all_options.into(), 65, 29, 346, Some(Ending::Trapped), [true, false, false]),
        ("mode=relaxed".into(), 54, 56, 1044, bit_itself, [false, true, true]),
    ];
    assert_eq!(results.collect::<Vec<_>>(), expected);
}

#[test]
fn version_2_links_give_their_results() {
    let results = include_str!("samples/v2/links.txt").lines().map(|link| {
        let Summary { score, moves, assists, record, .. } = verify(link).unwrap();
        (record.setup().to_query(), score, moves, assists.any())
    });
    let expected = [
        ("mode=classic&seed=7".into(), 90, 183, false),
        ("mode=arcade&edges=wrap&maze=pillars&foods=3&bonus=on&portals=on&seed=7".into(), 12, 152, true),
        ("mode=retro&edges=wrap&peaceful=on".into(), 0, 40, false),
    ];
    assert_eq!(results.collect::<Vec<_>>(), expected);
}
