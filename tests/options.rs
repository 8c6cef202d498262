//! Edges, mazes, foods, the bonus, portals, peace and the daily game.

mod common;

use common::{about_to_eat, cells, eat, game_at, go, greedy};
use leptos_snake::Direction::{self, Down, Left, Right, Up};
use leptos_snake::{Cell, Edges, Ending, Game, Maze, Mode, Obstacle, Position, RulesError, Scene, Setup, Step, Tile};

#[test]
fn wrapping_edges_lead_to_the_other_side() {
    let rules = Mode::Retro.builder().edges(Edges::Wrap).build().unwrap();
    for (from, way, to) in
        [((0, 5), Left, (19, 5)), ((19, 5), Right, (0, 5)), ((5, 0), Up, (5, 19)), ((5, 19), Down, (5, 0))]
    {
        let mut game = game_at(rules, Position::new([from], way).food((9, 9)));
        game.step();
        assert_eq!(cells(&game), [to]);
    }
}

#[test]
fn walls_stay_solid_under_wrap() {
    let rules = Mode::Retro.builder().edges(Edges::Wrap).maze(Maze::Box).build().unwrap();
    let mut game = game_at(rules, Position::new([(1, 5)], Left));
    game.step();
    assert_eq!(game.scene().ending(), Some(Ending::Crashed(Obstacle::Wall)));
}

fn is_open(scene: &Scene, cell: Cell) -> bool {
    !matches!(scene.tile(cell), Tile::Wall | Tile::Portal)
}

fn assert_playable(scene: &Scene) {
    let board = scene.board();
    let (mut reached, mut frontier) = (vec![false; board.area()], vec![scene.head()]);
    while let Some(cell) = frontier.pop() {
        if !std::mem::replace(&mut reached[board.index(cell)], true) {
            let ways = Direction::ALL.into_iter().filter_map(|way| board.neighbour(cell, way));
            let before = frontier.len();
            frontier.extend(ways.filter(|&next| is_open(scene, next)));
            assert!(frontier.len() - before >= 2, "a dead end at {cell:?}:\n{scene}");
        }
    }
    assert!(board.cells().all(|cell| reached[board.index(cell)] == is_open(scene, cell)), "cut off:\n{scene}");
    let run = std::iter::successors(Some(scene.head()), |&cell| board.neighbour(cell, scene.heading()));
    assert_eq!(run.take(5).filter(|&cell| is_open(scene, cell)).count(), 5, "no clear run:\n{scene}");
    assert!(board.cells().any(|cell| scene.tile(cell) == Tile::Wall));
}

#[test]
fn every_maze_is_connected_has_no_dead_end_and_starts_clear() {
    for maze in &Maze::ALL[1..] {
        let sides = || (u32::from(maze.smallest_side())..=21).chain([31, 40, 77, 128]);
        for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
            let mode = [Mode::Classic, Mode::Marathon][(width + height) as usize % 2];
            let builder = mode.builder().width(width).height(height).maze(*maze);
            let rules = builder.portals(width % 3 == 0).build().or(builder.build()).unwrap();
            assert_playable(Game::new(rules).scene());
        }
    }
}

#[test]
fn every_maze_fits_every_mode_with_portals() {
    for (mode, maze) in Mode::ALL.into_iter().flat_map(|mode| Maze::ALL[1..].iter().map(move |maze| (mode, *maze))) {
        assert_playable(Game::new(mode.builder().maze(maze).portals(true).build().unwrap()).scene());
    }
}

#[test]
fn options_with_no_room_are_refused() {
    let tiny = Mode::Retro.builder().width(4).height(11);
    assert_eq!(tiny.maze(Maze::Fort).build(), Err(RulesError::MazeTooLarge(Maze::Fort)));
    assert_eq!(tiny.portals(true).build(), Err(RulesError::NoRoomForPortals));
}

#[test]
fn there_are_fewer_foods_where_there_is_no_room() {
    let builder = Mode::Retro.builder().foods(10);
    assert_eq!(Game::new(builder.build().unwrap()).scene().foods().len(), 10);
    assert_eq!(game_at(builder.width(4).height(4).build().unwrap(), about_to_eat(4, 13)).scene().foods().len(), 3);
}

fn with_a_bonus_out() -> Game {
    let mut game = Game::new(Mode::Retro.builder().bonus(true).peaceful(true).build().unwrap());
    eat(&mut game, 4);
    assert_eq!(game.scene().bonus(), None);
    eat(&mut game, 1);
    assert_eq!(game.scene().bonus().unwrap().moves_left, 40);
    game
}

fn circle(game: &mut Game, moves: usize) {
    for _ in 0..moves {
        let scene = game.scene();
        let is_plain = |&way: &Direction| scene.is_safe(way) && scene.tile(scene.landing(way).unwrap()) == Tile::Empty;
        let ways = [scene.heading(), scene.heading().clockwise(), scene.heading().anticlockwise()];
        let way = ways.into_iter().find(is_plain).unwrap();
        go(game, way);
    }
}

#[test]
fn the_bonus_is_worth_more_the_sooner_it_is_taken() {
    let take = |mut game: Game| {
        let (bonus, score, length) = (game.scene().bonus().unwrap().cell, game.scene().score(), game.scene().length());
        loop {
            let (scene, left) = (game.scene(), game.scene().bonus().unwrap().moves_left);
            let ways = Direction::ALL.into_iter().filter(|&way| scene.is_safe(way));
            let way = ways.min_by_key(|&way| bonus.distance(scene.landing(way).unwrap())).unwrap();
            if let Step::TookBonus(points) = go(&mut game, way) {
                assert_eq!(
                    (points, game.scene().score(), game.scene().length()),
                    (left.div_ceil(4), score + points, length)
                );
                return points;
            }
        }
    };
    let mut late = with_a_bonus_out();
    circle(&mut late, 16);
    assert!(take(with_a_bonus_out()) > take(late));
}

#[test]
fn the_bonus_runs_out() {
    let mut game = with_a_bonus_out();
    circle(&mut game, 39);
    assert_eq!(game.scene().bonus().unwrap().moves_left, 1);
    circle(&mut game, 1);
    assert!(game.scene().bonus().is_none() && !game.scene().to_string().contains('$'));
}

#[test]
fn a_bonus_with_no_room_is_skipped() {
    let mut game =
        game_at(Mode::Retro.builder().width(4).height(4).foods(10).bonus(true).build().unwrap(), about_to_eat(4, 10));
    for way in [Right, Right, Down, Left, Left] {
        assert_eq!(go(&mut game, way), Step::Ate(None));
    }
    assert_eq!((game.scene().score(), game.scene().bonus()), (5, None));
    go(&mut game, Left);
    assert_eq!(game.scene().ending(), Some(Ending::FilledBoard));
}

#[test]
fn a_portal_leads_out_of_the_other_on_the_same_heading() {
    let rules = Mode::Retro.builder().portals(true).build().unwrap();
    assert_eq!(rules.board().portals(), Some([Cell::new(4, 4), Cell::new(15, 15)]));
    for (from, way, to) in [((3, 4), Right, (16, 15)), ((15, 16), Up, (4, 3))] {
        let mut game = game_at(rules, Position::new([from], way).food((9, 9)));
        game.step();
        assert_eq!((cells(&game), game.scene().heading()), (vec![to], way));
    }
}

#[test]
fn a_board_that_is_full_but_for_walls_and_portals_wins() {
    let rules = Mode::Retro.builder().width(8).height(8).maze(Maze::Box).portals(true).build().unwrap();
    let empty = Game::new(rules);
    let open = rules.board().cells().filter(|&cell| is_open(empty.scene(), cell)).count();
    fn extend(scene: &Scene, path: &mut Vec<Cell>, goal: usize) -> bool {
        path.len() == goal
            || Direction::ALL.into_iter().any(|way| {
                let next = scene.board().neighbour(path[path.len() - 1], way).unwrap();
                is_open(scene, next) && !path.contains(&next) && {
                    path.push(next);
                    extend(scene, path, goal) || path.pop().is_none()
                }
            })
    }
    let mut path = vec![Cell::new(1, 1)];
    assert!(extend(empty.scene(), &mut path, open));
    let food = path.pop().unwrap();
    let way =
        Direction::ALL.into_iter().find(|&way| rules.board().neighbour(path[open - 2], way) == Some(food)).unwrap();
    let mut game = game_at(rules, Position::new(path.into_iter().rev(), way));
    game.step();
    assert_eq!((open, game.scene().ending()), (34, Some(Ending::FilledBoard)));
}

#[test]
fn a_peaceful_snake_waits_until_it_has_no_move_left() {
    let rules = Mode::Retro.builder().peaceful(true).build().unwrap();
    let mut game =
        game_at(rules, Position::new([(1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (0, 3)], Up).food((9, 9)));
    assert_eq!([game.step(), game.step(), go(&mut game, Down)], [Step::Held; 3]);
    assert_eq!([go(&mut game, Left), game.step()], [Step::Moved, Step::Stopped]);
    assert_eq!(game.scene().ending(), Some(Ending::Trapped));
}

#[test]
fn the_bonus_does_not_move_the_first_foods() {
    let foods = |bonus| {
        let mut game = Game::new(Mode::Retro.builder().bonus(bonus).build().unwrap());
        while game.scene().length() < 8 {
            let way = greedy(game.scene());
            go(&mut game, way);
        }
        game.scene().foods().to_vec()
    };
    assert_eq!(foods(true), foods(false));
}

#[test]
fn every_day_has_a_game_unlike_the_day_before() {
    for day in 20_000..22_000 {
        assert_ne!(Setup::daily(day).rules(), Setup::daily(day + 1).rules());
    }
}
