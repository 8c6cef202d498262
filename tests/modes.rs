//! The six modes, against literal values.

mod common;

use common::{about_to_eat, cells, eat, game_at, go};
use leptos_snake::Direction::{Down, Left, Right, Up};
use leptos_snake::{
    Cell, Ending, Entry, Field, Game, Mode, Obstacle, Position, PositionError, RulesError, Setup, Speed, Step,
};

#[test]
fn each_mode_has_its_board_start_and_pace() {
    let expected = [
        (Mode::Marathon, (64, 40), vec![(4, 25), (3, 25), (2, 25), (1, 25), (0, 25)], 150),
        (Mode::Pocket, (20, 20), vec![(2, 2), (1, 2), (0, 2)], 200),
        (Mode::Relaxed, (28, 15), vec![(13, 7)], 500),
        (Mode::Retro, (20, 20), vec![(3, 2), (2, 2), (1, 2)], 300),
        (Mode::Arcade, (18, 16), vec![(4, 8), (3, 8), (2, 8), (1, 8)], 135),
    ];
    for (mode, size, snake, interval) in expected {
        let game = Game::new(mode);
        let scene = game.scene();
        assert_eq!((scene.board().width(), scene.board().height()), size, "{mode:?}");
        assert_eq!((cells(&game), scene.heading(), scene.interval()), (snake, Right, interval), "{mode:?}");
        assert_eq!(mode.builder().build(), Ok(mode.rules()));
    }
}

#[test]
fn classic_starts_anywhere_off_the_rim_and_faces_the_farther_wall() {
    let (mut columns, mut rows) = (vec![], vec![]);
    for seed in 0..400 {
        let game = Game::new(Setup::new(Mode::Classic).seed(seed));
        let (scene, head) = (game.scene(), game.scene().head());
        assert_eq!((scene.board().area(), scene.length(), scene.interval()), (961, 1, 300));
        assert_eq!(scene.heading(), if head.column < 15 { Right } else { Left });
        columns.push(head.column);
        rows.push(head.row);
    }
    for axis in [columns, rows] {
        assert_eq!((axis.iter().min(), axis.iter().max()), (Some(&1), Some(&29)));
    }
}

#[test]
fn classic_scores_ten_times_the_length_and_the_others_one_a_food() {
    for mode in Mode::ALL {
        let mut game = Game::new(mode);
        assert_eq!(game.scene().score(), 0);
        eat(&mut game, 3);
        assert_eq!(game.scene().score(), if mode == Mode::Classic { 40 } else { 3 }, "{mode:?}");
    }
}

#[test]
fn classic_levels_take_fifty_milliseconds_off_down_to_fifty() {
    let level_ups = [9, 10, 20, 30, 40, 50, 60, 70].map(|length| {
        let Step::Ate(level_up) = game_at(Mode::Classic, about_to_eat(31, length - 1)).step() else {
            panic!("no food")
        };
        level_up.map(|up| (up.level, up.interval, up.faster))
    });
    let faster = |level, interval| Some((level, interval, true));
    let expected = [
        None,
        faster(2, 250),
        faster(3, 200),
        faster(4, 150),
        faster(5, 100),
        faster(6, 50),
        Some((7, 50, false)),
        None,
    ];
    assert_eq!(level_ups, expected);
}

#[test]
fn classic_wins_at_seventy_and_can_keep_going() {
    let mut game = game_at(Mode::Classic, about_to_eat(31, 69));
    game.step();
    assert_eq!((game.scene().ending(), game.scene().score()), (Some(Ending::ReachedGoal), 700));
    assert_eq!(game.step(), Step::Stopped);
    assert!(game.apply(Entry::KeepGoing));
    assert_eq!((go(&mut game, Down), game.scene().ending()), (Step::Moved, None));
}

#[test]
fn marathon_gains_a_millisecond_a_food_down_to_its_floor() {
    for (start, after_three) in [(150, 147), (51, 50), (30, 30)] {
        let mut game = Game::new(Mode::Marathon.builder().interval(start).build().unwrap());
        eat(&mut game, 3);
        assert_eq!(game.scene().interval(), after_three);
    }
}

#[test]
fn speed_choices_change_in_mid_game_and_the_slowest_used_counts() {
    assert_eq!(Speed::ALL.map(|speed| Mode::Pocket.rules().with_speed(speed).interval()), [200, 100, 50]);
    assert_eq!(Speed::ALL.map(|speed| Mode::Arcade.rules().with_speed(speed).interval()), [180, 135, 90]);
    let mut game = Game::new(Mode::Arcade);
    game.apply(Entry::Speed(Speed::Slow));
    for speed in [Speed::Fast, Speed::Normal, Speed::Fast] {
        game.apply(Entry::Speed(speed));
        game.step();
    }
    assert_eq!((game.scene().interval(), game.scored_rules().speed()), (90, Some(Speed::Normal)));
    assert!(!Game::new(Mode::Retro).apply(Entry::Speed(Speed::Fast)));
    assert_eq!(Mode::Arcade.builder().interval(70).build().unwrap().speed(), None);
}

#[test]
fn only_marathon_and_arcade_may_follow_the_tail() {
    let survives = Mode::ALL.map(|mode| {
        let mut game = game_at(mode, Position::new([(1, 2), (2, 2), (2, 1), (1, 1)], Up).food((9, 9)));
        game.step() == Step::Moved
    });
    assert_eq!(survives, [false, true, false, false, false, true]);
}

#[test]
fn only_relaxed_reverses_and_only_at_length_one() {
    let reverses = |mode, snake: &[(u8, u8)]| {
        let mut game = game_at(mode, Position::new(snake.to_vec(), Right).food((9, 9)));
        game.step();
        game.apply(Entry::Turn(Left))
    };
    assert!(reverses(Mode::Relaxed, &[(5, 5)]));
    assert!(!reverses(Mode::Relaxed, &[(5, 5), (4, 5)]));
    assert!(!reverses(Mode::Classic, &[(5, 5)]));
}

#[test]
fn a_crash_leaves_the_snake_where_it_was_for_good() {
    let mut game = game_at(Mode::Retro, Position::new([(19, 5), (18, 5)], Right));
    assert_eq!(game.step(), Step::Stopped);
    assert_eq!(go(&mut game, Up), Step::Stopped);
    assert_eq!((cells(&game), game.scene().score()), (vec![(19, 5), (18, 5)], 0));
    assert_eq!(game.scene().ending(), Some(Ending::Crashed(Obstacle::Edge)));
}

#[test]
fn grace_holds_for_one_tick_in_which_a_turn_saves() {
    let held = || {
        let mut game = game_at(Mode::Arcade, Position::new([(5, 0), (4, 0)], Right).food((9, 9)));
        assert_eq!(go(&mut game, Up), Step::Held);
        game
    };
    assert_eq!(held().step(), Step::Stopped);
    assert_eq!(go(&mut held(), Down), Step::Moved, "checked against the last real move, so not a reversal");
    assert_eq!(go(&mut held(), Right), Step::Moved);
    assert_eq!(go(&mut held(), Left), Step::Stopped);
}

#[test]
fn eating_the_last_free_cell_wins_with_no_food_placed() {
    let mut game = game_at(Mode::Retro.builder().width(4).height(4).build().unwrap(), about_to_eat(4, 15));
    game.step();
    assert_eq!((game.scene().ending(), game.scene().foods()), (Some(Ending::FilledBoard), &[][..]));
}

#[test]
fn food_falls_evenly_on_every_free_cell() {
    let rules = Mode::Relaxed.builder().width(4).height(4).build().unwrap();
    let mut counts = [0; 16];
    for seed in 0..6000 {
        counts[rules.board().index(Game::new(Setup::new(rules).seed(seed)).scene().foods()[0])] += 1;
    }
    let under_the_head = rules.board().index(Cell::new(2, 2));
    for (index, count) in counts.into_iter().enumerate() {
        assert!(if index == under_the_head { count == 0 } else { (330..470).contains(&count) }, "{counts:?}");
    }
}

#[test]
fn another_size_centres_the_head_and_cuts_the_length() {
    let start = |mode: Mode| cells(&Game::new(mode.builder().width(5).height(9).build().unwrap()));
    assert_eq!(start(Mode::Marathon), [(2, 4), (1, 4), (0, 4)]);
    assert_eq!(start(Mode::Classic), [(2, 4)]);
}

#[test]
fn limits_name_the_field() {
    let base = Mode::Classic.builder();
    let refused = [
        (base.width(3), Field::Width, 3),
        (base.height(129), Field::Height, 129),
        (base.width(260), Field::Width, 260),
        (base.interval(19), Field::Interval, 19),
        (base.interval(2001), Field::Interval, 2001),
        (base.foods(0), Field::Foods, 0),
        (base.foods(11), Field::Foods, 11),
    ];
    for (builder, field, value) in refused {
        assert_eq!(builder.build(), Err(RulesError::OutOfRange { field, value }));
    }
    assert!(base.width(4).height(128).interval(2000).foods(10).build().is_ok());
}

#[test]
fn a_position_that_cannot_be_is_refused() {
    let refusal = |position| Setup::new(Mode::Retro).position(position).unwrap_err();
    assert_eq!(refusal(Position::new([(0, 0); 0], Up)), PositionError::NoSnake);
    assert_eq!(refusal(Position::new([(20, 0)], Up)), PositionError::NotFree(Cell::new(20, 0)));
    assert_eq!(refusal(Position::new([(1, 1)], Up).food((1, 1))), PositionError::NotFree(Cell::new(1, 1)));
    assert_eq!(refusal(Position::new([(1, 1), (3, 1)], Up)), PositionError::Detached(Cell::new(3, 1)));
    assert_eq!(refusal(Position::new([(1, 1), (2, 1)], Right)), PositionError::FacesItself);
}
