use super::*;
use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::{Cell, Mode, Position, Scene, Speed};

fn session_at(mode: Mode, snake: &[(u8, u8)], food: (u8, u8)) -> Session {
    Session::new(Setup::new(mode).position(Position::new(snake.to_vec(), Right).food(food)).unwrap())
}

/// Heading right from (5, 5).
fn running() -> Session {
    let mut session = session_at(Mode::Retro, &[(5, 5), (4, 5), (3, 5)], (19, 19));
    session.dispatch(Command::Play);
    session
}

fn crashed() -> Session {
    let mut session = session_at(Mode::Retro, &[(19, 5), (18, 5)], (1, 1));
    session.dispatch(Command::Turn(Right));
    assert_eq!(session.status, Status::Over);
    session
}

fn fire(session: &mut Session, timer: Timer) {
    session.fire(timer, &|| true);
}

/// Where the head is after each of `ticks` ticks, with all of `turns` pressed before the first.
fn path(session: &mut Session, turns: &[Direction], ticks: usize) -> Vec<(u8, u8)> {
    turns.iter().for_each(|&turn| session.dispatch(Command::Turn(turn)));
    let tick = |_| {
        fire(session, Timer::Move);
        let Cell { column, row } = session.game.scene().head();
        (column, row)
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn two_turns_in_one_tick_apply_one_after_the_other() {
    assert_eq!(path(&mut running(), &[Up, Left], 3), [(5, 4), (4, 4), (3, 4)]);
    assert_eq!(path(&mut running(), &[Up, Right], 3), [(5, 4), (6, 4), (7, 4)]);
}

#[test]
fn repeats_reversals_and_a_third_turn_are_dropped() {
    assert_eq!(path(&mut running(), &[&[Right; 20][..], &[Left, Up, Up, Down]].concat(), 2), [(5, 4), (5, 3)]);
    assert_eq!(path(&mut running(), &[Up, Left, Down], 3), [(5, 4), (4, 4), (3, 4)]);
}

#[test]
fn a_direction_starts_with_a_move_and_a_reversal_starts_on_the_heading() {
    for (snake, key, head) in
        [(&[(5, 5), (4, 5)][..], Up, (5, 4)), (&[(5, 5), (4, 5)], Left, (5, 5)), (&[(5, 5)], Left, (4, 5))]
    {
        let mut session = session_at(Mode::Classic, snake, (9, 9));
        session.dispatch(Command::Turn(key));
        assert_eq!((session.status, session.game.scene().head()), (Status::Running, head.into()));
    }
}

#[test]
fn a_hold_empties_the_queue() {
    let mut session = session_at(Mode::Arcade, &[(5, 0), (4, 0)], (9, 9));
    session.dispatch(Command::Play);
    assert_eq!(path(&mut session, &[Up, Right], 1), [(5, 0)]);
    assert_eq!(path(&mut session, &[Down], 2), [(5, 1), (5, 2)]);
}

#[test]
fn two_keys_turn_from_the_last_queued_turn() {
    let mut session = running();
    session.dispatch(Command::TurnLeft);
    session.dispatch(Command::TurnLeft);
    assert_eq!(path(&mut session, &[], 2), [(5, 4), (4, 4)]);
}

#[test]
fn resuming_restarts_the_interval_and_makes_no_move() {
    let mut session = running();
    let before = session.schedule(Timer::Move);
    session.dispatch(Command::Pause);
    assert_eq!(Timer::ALL.map(|timer| session.schedule(timer)), [None; 4]);
    session.dispatch(Command::Turn(Up));
    assert_eq!((session.status, session.game.ticks()), (Status::Running, 0));
    assert_ne!(session.schedule(Timer::Move), before);
}

#[test]
fn a_countdown_stays_paused_until_its_third_beat() {
    let mut session = running();
    session.dispatch(Command::Pause);
    session.dispatch(Command::PlayAfterCountdown);
    let beat = |_| {
        fire(&mut session, Timer::Countdown);
        (session.status, session.countdown)
    };
    assert_eq!([(); 3].map(beat), [(Status::Paused, Some(2)), (Status::Paused, Some(1)), (Status::Running, None)]);
}

#[test]
fn mashed_keys_do_not_skip_the_result_but_new_game_acts_at_once() {
    let mut session = crashed();
    let guard = session.schedule(Timer::Guard);
    for command in [Command::Confirm, Command::Cancel, Command::Turn(Up), Command::Play, Command::TogglePause] {
        session.dispatch(command);
        assert_eq!((session.status, session.dismissed), (Status::Over, false));
    }
    assert_ne!(session.schedule(Timer::Guard), guard);
    fire(&mut session, Timer::Guard);
    session.dispatch(Command::Confirm);
    assert_eq!(session.status, Status::Ready);

    let mut session = crashed();
    session.dispatch(Command::NewGame);
    assert_eq!(session.status, Status::Ready);
}

#[test]
fn a_speed_choice_survives_a_restart() {
    let mut session = Session::new(Mode::Pocket.into());
    session.dispatch(Command::SetSpeed(Speed::Fast));
    session.dispatch(Command::NewGame);
    assert_eq!(session.game.scene().interval(), 50);
}

#[test]
fn a_fixed_seed_repeats_and_a_drawn_one_does_not() {
    for (setup, repeats) in [(Setup::new(Mode::Classic).seed(7), true), (Mode::Classic.into(), false)] {
        let mut session = Session::new(setup);
        session.add_entropy(99);
        let first = session.game.clone();
        session.dispatch(Command::NewGame);
        assert_eq!(session.game == first, repeats);
    }
}

#[test]
fn step_mode_moves_only_on_a_key_and_marks_the_game() {
    let mut session = running();
    session.set_step_mode(true);
    assert_eq!(path(&mut session, &[Right, Right, Left, Up], 2), [(7, 4), (7, 4)]);
    assert!(session.schedule(Timer::Move).is_none() && session.summary().assists.step_mode);
}

struct Always(Direction);

impl Pilot for Always {
    fn steer(&mut self, _: &Scene) -> Direction {
        self.0
    }
}

#[test]
fn steering_takes_over_from_a_pilot_and_the_mark_stays() {
    let mut session = running();
    session.set_pilot(Some(Box::new(Always(Down))));
    assert_eq!(path(&mut session, &[], 1), [(5, 6)]);
    assert_eq!(path(&mut session, &[Right], 2), [(6, 6), (7, 6)]);
    assert!(session.record.play().unwrap().assists().autopilot);
}

#[test]
fn fast_forward_batches_moves_until_time_runs_out() {
    let mut session = running();
    session.set_pilot(Some(Box::new(Always(Right))));
    session.set_rate(10_000);
    assert_eq!(session.schedule(Timer::Move).unwrap().period, 18);
    session.fire(Timer::Move, &|| true);
    assert_eq!(session.game.ticks(), 6);
    session.fire(Timer::Move, &|| false);
    assert_eq!(session.game.ticks(), 7);
}

#[test]
fn a_replay_seeks_both_ways_ignores_steering_and_reports_only_its_end() {
    let mut played = running();
    let heads = path(&mut played, &[Up, Left], 8);
    let mut session = running();
    session.watch(played.record.clone());
    session.events.clear();
    for tick in [4, 1, 6] {
        session.seek(tick);
        assert_eq!(session.game.scene().head(), heads[tick as usize - 1].into());
    }
    session.seek(0);
    session.dispatch(Command::Play);
    assert_eq!((path(&mut session, &[Down], 8), session.status), (heads, Status::Over));
    assert_eq!(reported(&session), [Event::ReplayEnded]);
}

fn reported(session: &Session) -> Vec<Event> {
    session.events.iter().filter(|event| !matches!(event, Event::Commanded(_))).cloned().collect()
}

#[test]
fn a_demo_reports_nothing_and_any_command_deals_the_visitor_a_game() {
    let mut session = session_at(Mode::Retro, &[(5, 5), (4, 5)], (6, 5));
    session.run_demo(Box::new(Always(Right)));
    session.interrupt();
    assert_eq!((path(&mut session, &[], 2), session.game.scene().score()), (vec![(6, 5), (7, 5)], 1));
    session.dispatch(Command::Turn(Up));
    assert_eq!((session.driver(), session.game.scene().head()), (Driver::Player, Cell::new(5, 4)));
    assert_eq!((reported(&session), session.game.assists().autopilot), (vec![Event::Started], false));
}

#[test]
fn seeking_by_bookmarks_gives_the_game_that_playing_gives() {
    let rules = Mode::Retro.builder().edges(crate::engine::Edges::Wrap).build().unwrap();
    let mut played = Session::new(Setup::new(rules).seed(1));
    played.dispatch(Command::Play);
    let ticks = [250_000, 199_999, 200_000, 3, 100_001];
    let mut games = std::collections::HashMap::new();
    for tick in 1..=250_000 {
        path(&mut played, [&[Down][..], &[Right]].get(tick as usize % 100_000).unwrap_or(&&[][..]), 1);
        if ticks.contains(&tick) {
            games.insert(tick, played.game.scene().to_string());
        }
    }
    let mut session = running();
    session.watch(played.record.clone());
    assert_eq!(format!("{:?}", session.record.bookmarks), "2 bookmarks");
    for tick in ticks {
        session.seek(tick);
        assert_eq!((session.game.ticks(), session.game.scene().to_string()), (tick, games[&tick].clone()));
    }
}
