use super::picture::Picture;
use crate::autopilot::Autopilot;
use crate::engine::{Cell, Direction, Edges, Maze, Mode, Position, Setup, Tile};
use crate::session::{Command, Session, Timer};
use crate::state::Pose;

fn picture(session: &Session, glides: bool) -> Picture {
    let scene = session.game().scene();
    Picture {
        snake: scene.snake().collect(),
        food: scene.foods().to_vec(),
        bonus: scene.bonus().map(|bonus| bonus.cell),
        pose: Pose::of(session),
        rules: *scene.rules(),
        ending: scene.ending(),
        glides,
    }
}

fn session_at(snake: &[(u8, u8)], heading: Direction) -> Session {
    Session::new(Setup::new(Mode::Retro).position(Position::new(snake.to_vec(), heading).food((9, 9))).unwrap())
}

fn class_at(picture: &Picture, cell: (u8, u8)) -> String {
    picture.looks()[picture.rules.board().index(cell.into())].class()
}

#[test]
fn each_segment_names_the_sides_that_it_joins() {
    let picture = picture(&session_at(&[(2, 1), (1, 1), (1, 2), (1, 3)], Direction::Right), false);
    let classes = [(2, 1), (1, 1), (1, 2), (1, 3), (9, 9), (0, 0)].map(|cell| class_at(&picture, cell));
    let expected = [
        "snake-cell is-snake is-head is-facing-right is-looking-ahead",
        "snake-cell is-snake is-joined-down is-joined-right",
        "snake-cell is-snake is-joined-down is-joined-up",
        "snake-cell is-snake is-tail is-facing-up",
        "snake-cell is-food",
        "snake-cell",
    ];
    assert_eq!(classes, expected);
}

#[test]
fn a_crash_marks_the_head_and_what_it_hit() {
    let mut session = session_at(&[(2, 1), (2, 2), (3, 2), (3, 1), (3, 0)], Direction::Up);
    session.dispatch(Command::Turn(Direction::Right));
    let picture = picture(&session, true);
    assert!(class_at(&picture, (2, 1)).contains("is-struck-right"));
    assert_eq!(picture.looks().iter().filter(|look| look.is_hit).count(), 1);
    assert!(class_at(&picture, (3, 1)).contains("is-hit"));
}

#[test]
fn a_move_touches_the_same_few_cells_at_any_length() {
    let touched = |length: u8| {
        let snake: Vec<_> = (0..length).rev().map(|column| (column, 0)).collect();
        let mut session = session_at(&snake, Direction::Right);
        let before = picture(&session, true);
        session.dispatch(Command::Turn(Direction::Right));
        picture(&session, true).changes_since(&before).len()
    };
    assert_eq!([touched(6), touched(18)], [6, 6]);
}

/// What a cell holds, without the direction that a tail came from, which no class shows.
fn outline(tile: Tile, is_tail: bool) -> Tile {
    match tile {
        Tile::Snake { left: Some(left), .. } if is_tail => Tile::Snake { entered: left, left: Some(left) },
        _ => tile,
    }
}

#[test]
fn the_changes_always_lead_to_the_engines_board() {
    let all = Mode::Arcade.builder().width(12).height(12).edges(Edges::Wrap).foods(4).bonus(true).portals(true);
    for (seed, maze, glides) in [(1, Maze::None, true), (2, Maze::Pillars, true), (3, Maze::Rooms, false)] {
        let mut session = Session::new(Setup::new(all.maze(maze).build().unwrap()).seed(seed));
        let mut shown = picture(&session, glides);
        let (board, mut looks) = (shown.rules.board(), shown.looks());
        let mut longest = 0;
        for frame in 0..900 {
            if frame % 300 == 0 {
                session.new_game();
                session.set_pilot(Some(Box::new(Autopilot::new())));
                session.dispatch(Command::Play);
            }
            for _ in 0..[1, 1, 0, 1, 5][frame % 5] {
                session.fire(Timer::Move, &|| true);
            }
            let next = picture(&session, glides);
            next.changes_since(&shown).into_iter().for_each(|(cell, look)| looks[board.index(cell)] = look);
            assert_eq!(looks, next.looks());
            let scene = session.game().scene();
            let agrees = |cell: Cell| {
                let is_tail = cell == scene.tail();
                outline(looks[board.index(cell)].tile, is_tail) == outline(scene.tile(cell), is_tail)
            };
            assert!(board.cells().all(agrees), "seed {seed}, frame {frame}:\n{scene}");
            (longest, shown) = (longest.max(scene.length()), next);
        }
        assert!(longest > 20);
    }
}
