use super::face::Face;
use super::picture::Picture;
use super::stride::{Path, Place};
use crate::autopilot::Autopilot;
use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::{Cell, Direction, Edges, Maze, Mode, Position, Rules, Setup, Tile};
use crate::session::{Command, Session, Timer};
use crate::state::Pose;

fn picture(session: &Session) -> Picture {
    let scene = session.game().scene();
    Picture {
        snake: scene.snake().collect(),
        food: scene.foods().to_vec(),
        bonus: scene.bonus().map(|bonus| bonus.cell),
        pose: Pose::of(session),
        rules: *scene.rules(),
        ending: scene.ending(),
    }
}

/// A game in step mode with its food at (9, 9), after `turns`.
fn played(rules: impl Into<Rules>, snake: &[(u8, u8)], heading: Direction, turns: &[Direction]) -> Picture {
    let mut session =
        Session::new(Setup::new(rules).position(Position::new(snake.to_vec(), heading).food((9, 9))).unwrap());
    session.set_step_mode(true);
    turns.iter().for_each(|&turn| session.dispatch(Command::Turn(turn)));
    picture(&session)
}

fn class_at(picture: &Picture, cell: (u8, u8)) -> String {
    picture.looks()[picture.rules.board().index(cell.into())].class()
}

fn with_portals() -> Rules {
    Mode::Retro.builder().portals(true).edges(Edges::Wrap).build().unwrap()
}

#[test]
fn each_segment_names_the_sides_that_it_joins() {
    let picture = played(Mode::Retro, &[(2, 1), (1, 1), (1, 2), (1, 3), (1, 4)], Right, &[]);
    let expected = [
        "snake-cell is-snake is-head",
        "snake-cell is-snake is-from-down is-to-right",
        "snake-cell is-snake is-from-down is-to-up",
        "snake-cell is-snake is-from-down is-to-up is-bold",
        "snake-cell is-snake is-tail",
        "snake-cell is-food",
        "snake-cell",
    ];
    assert_eq!([(2, 1), (1, 1), (1, 2), (1, 3), (1, 4), (9, 9), (0, 0)].map(|cell| class_at(&picture, cell)), expected);
}

#[test]
fn a_wall_names_the_sides_where_it_ends() {
    let picture = played(Mode::Retro.builder().maze(Maze::Box).build().unwrap(), &[(5, 5)], Right, &[]);
    assert_eq!(
        [(0, 0), (3, 0)].map(|cell| class_at(&picture, cell)),
        ["snake-cell is-wall", "snake-cell is-wall is-open-down"]
    );
}

#[test]
fn the_portals_show_the_snake_going_in_and_coming_out() {
    let through = |moves| played(with_portals(), &[(3, 4), (2, 4), (1, 4)], Right, &vec![Right; moves]);
    let portals = |moves| [(4, 4), (15, 15)].map(|cell| class_at(&through(moves), cell));
    assert_eq!(portals(2), ["snake-cell is-portal is-used-left", "snake-cell is-portal is-used-right"]);
    assert_eq!(portals(3), ["snake-cell is-portal"; 2]);
}

#[test]
fn a_crash_marks_what_was_hit_and_dazes_the_face() {
    let picture = played(Mode::Retro, &[(2, 1), (2, 2), (3, 2), (3, 1), (3, 0)], Up, &[Right]);
    assert_eq!(picture.looks().iter().filter(|look| look.is_hit).count(), 1);
    assert!(class_at(&picture, (3, 1)).contains("is-hit"));
    assert_eq!(picture.face(None), Face { eyes: "dazed", gaze: "right", mouth: "tongue" });
}

#[test]
fn the_eyes_watch_the_food_and_the_jaw_opens_as_it_comes_near() {
    let face = |head, heading| played(Mode::Retro, &[head], heading, &[]).face(None);
    let faces = [
        face((2, 9), Right),
        face((6, 9), Right),
        face((8, 9), Right),
        face((9, 2), Left),
        face((5, 5), Down),
        face((12, 9), Right),
    ];
    let expected = [
        ("ahead", "shut"),
        ("ahead", "ajar"),
        ("ahead", "wide"),
        ("left", "shut"),
        ("ahead-left", "shut"),
        ("back", "shut"),
    ];
    assert_eq!(faces.map(|face| (face.gaze, face.mouth)), expected);
}

#[test]
fn it_blinks_and_flicks_its_tongue_now_and_then_at_any_pace_but_never_at_rest() {
    let mut picture = played(Mode::Retro, &[(0, 0)], Right, &[]);
    for move_lasts in [35, 135, 500, 2000] {
        let mut faces = |move_lasts| -> Vec<Face> {
            let face_at = |moves| {
                picture.pose.moves = moves;
                picture.face(move_lasts)
            };
            (0..1000).map(face_at).collect()
        };
        let running = faces(Some(move_lasts));
        let counts = [
            running.iter().filter(|face| face.eyes == "shut").count(),
            running.iter().filter(|face| face.mouth == "tongue").count(),
        ];
        assert!(counts.iter().all(|count| (10..=250).contains(count)), "{counts:?} at {move_lasts} ms");
        assert!(faces(None).iter().all(|face| (face.eyes, face.mouth) == ("open", "shut")));
    }
}

#[test]
fn each_end_follows_the_bodys_line() {
    let after = |turns: &[Direction]| played(Mode::Retro, &[(5, 5), (4, 5), (3, 5)], Right, turns);
    let head = after(&[Down]).head_stride(Right);
    assert_eq!((head.place, head.path), (Place { cell: Cell::new(5, 6), facing: Down }, Some(Path::Clockwise)));
    let tails = [&[Up][..], &[Up, Up], &[Up, Up, Up]].map(|turns| after(turns).tail_stride().unwrap());
    assert_eq!(tails.map(|tail| tail.path), [Path::Straight, Path::Anticlockwise, Path::Straight].map(Some));
    assert_eq!(tails.map(|tail| tail.straight_ahead), [0, 4, 3]);
}

#[test]
fn a_run_is_never_planned_across_an_edge_or_a_portal() {
    let ahead = |head| played(with_portals(), &[head], Right, &[]).head_stride(Right).straight_ahead;
    assert_eq!([(1, 4), (17, 0), (0, 0)].map(ahead), [2, 2, 8]);
    let path = |head, turn| played(with_portals(), &[head], Right, &[turn]).head_stride(Right).path;
    assert_eq!([path((4, 3), Down), path((7, 0), Up)], [Some(Path::OutOfAPortal), Some(Path::Straight)]);
}

#[test]
fn a_move_touches_the_same_few_cells_at_any_length() {
    let touched = |length: u8| {
        let snake: Vec<_> = (0..length).rev().map(|column| (column, 0)).collect();
        played(Mode::Retro, &snake, Right, &[Right]).changes_since(&played(Mode::Retro, &snake, Right, &[])).len()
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
    for (seed, maze) in [(1, Maze::None), (2, Maze::Pillars), (3, Maze::Rooms)] {
        let mut session = Session::new(Setup::new(all.maze(maze).build().unwrap()).seed(seed));
        let mut shown = picture(&session);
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
            let next = picture(&session);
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
