//! Random games under random rules, beside a naive model. Seeded, so every run is the same.
#![cfg(all(feature = "ui", not(target_arch = "wasm32")))]

mod common;

use leptos::prelude::*;
use leptos_snake::testing::ManualClock;
use leptos_snake::{
    Cell, Command, Direction, Edges, Game, Link, Maze, Mode, Rules, Scene, Setup, SnakeController, Speed, Status, Tile,
    verify,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn rules() -> impl Strategy<Value = Rules> {
    let side = || proptest::option::weighted(0.85, prop_oneof![4 => 4..=8_u32, 3 => 8..=20_u32, 1 => 4..=128_u32]);
    let shape = (select(&Mode::ALL), side(), side(), select(&Edges::ALL), select(&Maze::ALL));
    let options = (1..=10_u32, proptest::option::of(20..=2000_u32), select(&Speed::ALL), any::<[bool; 3]>());
    (shape, options).prop_map(
        |((mode, width, height, edges, maze), (foods, interval, speed, [bonus, portals, peaceful]))| {
            let mut builder = mode.builder().edges(edges).foods(foods).speed(speed).bonus(bonus).peaceful(peaceful);
            builder = width.map_or(builder, |width| builder.width(width));
            builder = height.map_or(builder, |height| builder.height(height));
            builder = interval.map_or(builder, |interval| builder.interval(interval));
            let fitting = [builder.maze(maze).portals(portals), builder.maze(maze), builder.portals(portals), builder];
            fitting.into_iter().find_map(|builder| builder.build().ok()).unwrap()
        },
    )
}

/// The rules written the slow, obvious way. It is told only where food, walls and portals lie.
struct Model {
    snake: Vec<Cell>,
    heading: Direction,
    aim: Direction,
    moved: bool,
    held: bool,
    eaten: u32,
    lost: bool,
}

impl Model {
    fn target(&self, scene: &Scene, way: Direction) -> Option<Cell> {
        let (board, mode) = (scene.board(), scene.rules().mode());
        let (width, height) = (i32::from(board.width()), i32::from(board.height()));
        let (across, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][way as usize];
        let shift = |cell: Cell| {
            let (x, y) = (i32::from(cell.column) + across, i32::from(cell.row) + down);
            let inside = (0..width).contains(&x) && (0..height).contains(&y);
            (inside || board.edges() == Edges::Wrap)
                .then(|| Cell::new(x.rem_euclid(width) as u8, y.rem_euclid(height) as u8))
        };
        let mut next = shift(self.snake[0])?;
        if let Some(pair) = board.portals().filter(|pair| pair.contains(&next)) {
            next = shift(pair[usize::from(pair[0] == next)])?;
        }
        let solid = self.snake.len() - usize::from(matches!(mode, Mode::Marathon | Mode::Arcade));
        (scene.tile(next) != Tile::Wall && !self.snake[..solid].contains(&next)).then_some(next)
    }

    fn may_turn(&self, scene: &Scene, way: Direction) -> bool {
        way != self.heading.opposite()
            || (self.snake.len() == 1 && (!self.moved || scene.rules().mode() == Mode::Relaxed))
    }

    fn step(&mut self, scene: &Scene, turn: Direction) {
        if self.may_turn(scene, turn) {
            self.aim = turn;
        }
        let Some(next) = self.target(scene, self.aim) else {
            self.lost = if scene.rules().is_peaceful() {
                !Direction::ALL.into_iter().any(|way| self.may_turn(scene, way) && self.target(scene, way).is_some())
            } else {
                scene.rules().mode() != Mode::Arcade || self.held
            };
            self.held = true;
            return;
        };
        self.snake.insert(0, next);
        if scene.foods().contains(&next) {
            self.eaten += 1;
        } else {
            self.snake.pop();
        }
        (self.heading, self.moved, self.held) = (self.aim, true, false);
    }
}

fn assert_consistent(scene: &Scene) {
    let count = |wanted: fn(Tile) -> bool| scene.board().cells().filter(|&cell| wanted(scene.tile(cell))).count();
    assert_eq!(count(|tile| matches!(tile, Tile::Snake { .. })), scene.snake().len(), "the snake overlaps something");
    assert!(scene.snake().all(|cell| matches!(scene.tile(cell), Tile::Snake { .. })));
    assert_eq!(count(|tile| tile == Tile::Food), scene.foods().len(), "foods overlap something");
    assert!(scene.foods().iter().all(|&cell| scene.tile(cell) == Tile::Food));
    assert_eq!(scene.bonus().map(|bonus| scene.tile(bonus.cell)), scene.bonus().map(|_| Tile::Bonus));
    assert!(scene.foods().len() == scene.rules().foods() as usize || count(|tile| tile == Tile::Empty) == 0);
}

fn command() -> impl Strategy<Value = Command> {
    use Command::*;
    let others = vec![
        TurnLeft,
        TurnRight,
        Ahead,
        Play,
        PlayAfterCountdown,
        Pause,
        TogglePause,
        Confirm,
        Cancel,
        KeepGoing,
        Dismiss,
    ];
    prop_oneof![
        20 => select(&Direction::ALL).prop_map(Turn),
        10 => select(others),
        2 => select(&Speed::ALL).prop_map(SetSpeed),
        1 => Just(NewGame),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_engine_agrees_with_the_model(
        rules in rules(),
        seed: u64,
        whims in proptest::collection::vec(proptest::option::weighted(0.1, select(&Direction::ALL)), 300),
    ) {
        let mut game = Game::new(Setup::new(rules).seed(seed));
        let (snake, heading) = (game.scene().snake().collect(), game.scene().heading());
        let mut model = Model { snake, heading, aim: heading, moved: false, held: false, eaten: 0, lost: false };
        let mut bonus_points = 0;
        for (tick, whim) in whims.into_iter().enumerate() {
            let turn = whim.unwrap_or_else(|| common::greedy(game.scene()));
            model.step(game.scene(), turn);
            if let leptos_snake::Step::TookBonus(points) = common::go(&mut game, turn) {
                bonus_points += points;
            }
            let scene = game.scene();
            let tenfold = rules.mode() == Mode::Classic && model.eaten > 0;
            prop_assert_eq!(scene.snake().collect::<Vec<_>>(), &model.snake[..]);
            prop_assert_eq!(scene.score() - bonus_points, if tenfold { 10 * model.snake.len() as u32 } else { model.eaten });
            prop_assert_eq!(scene.ending().is_some_and(|ending| !ending.is_win()), model.lost);
            if scene.board().area() < 500 || tick % 50 == 0 {
                assert_consistent(scene);
            }
            if scene.ending().is_some() {
                break;
            }
        }
    }

    #[test]
    fn any_commands_replay_as_they_were_played(
        rules in rules(),
        seed: u64,
        script in proptest::collection::vec((command(), 0..3_u8), 80),
    ) {
        let owner = Owner::new();
        owner.set();
        let clock = ManualClock::new();
        provide_context(clock);
        let game = SnakeController::new(Setup::new(rules).seed(seed));
        let scene = move || untrack(|| game.with_scene(Scene::clone)).unwrap();
        for (command, steps) in script {
            let before = (game.status().get_untracked(), scene());
            game.dispatch(command);
            for _ in 0..steps {
                clock.step();
            }
            if before.0 == Status::Over && game.status().get_untracked() != Status::Ready {
                prop_assert_eq!(scene(), before.1, "a dead snake moved");
            }
        }
        let summary = game.summary().unwrap();
        let verified = verify(&summary.record.encode().unwrap()).unwrap();
        let replayed = verified.record.play().unwrap();
        prop_assert_eq!(replayed.scene(), &scene());
        prop_assert_eq!(verified, summary);
    }

    #[test]
    fn a_copied_link_gives_the_same_rules(rules in rules(), seed: u64) {
        let setup = Setup::new(rules).seed(seed);
        let query = setup.to_query();
        let link = Link::read(&query.split('&').filter_map(|pair| pair.split_once('=')).collect::<Vec<_>>(), "");
        prop_assert_eq!((link.setup, link.notices), (Some(setup), vec![]));
    }
}
