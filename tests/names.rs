//! Named things print and parse, and a setup can be read back whole.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use leptos_snake::*;

fn assert_round_trips<T: Copy + Debug + Display + PartialEq + FromStr<Err = UnknownName>>(all: &[T]) {
    for &value in all {
        assert_eq!(format!(" {value} ").to_uppercase().parse(), Ok(value));
    }
    assert_eq!("nonsense".parse::<T>().unwrap_err().given, "nonsense");
}

#[test]
fn every_named_value_parses_from_what_it_prints() {
    assert_round_trips(&Mode::ALL);
    assert_round_trips(&Maze::ALL);
    assert_round_trips(&Edges::ALL);
    assert_round_trips(&Speed::ALL);
    assert_round_trips(&Direction::ALL);
    assert_round_trips(&Field::ALL);
    assert_round_trips(&Theme::ALL);
    assert_round_trips(&Language::ALL);
    #[cfg(feature = "ui")]
    {
        assert_round_trips(&Status::ALL);
        assert_round_trips(&Driver::ALL);
    }
}

#[test]
fn the_other_names_that_links_take_parse_too() {
    assert_eq!(("hard".parse(), "zh-TW".parse()), (Ok(Speed::Fast), Ok(Language::TraditionalChinese)));
}

#[test]
fn a_record_parses_from_a_link() {
    let link = include_str!("samples/v1/links.txt").lines().next().unwrap();
    let record: Record = link.parse().unwrap();
    assert_eq!((record.play().unwrap().scene().score(), record.entries().is_empty()), (920, false));
    assert_eq!(link[..link.len() - 9].parse::<Record>(), Err(ReplayError::CutOff));
}

#[test]
fn a_setup_and_its_rules_can_be_read_back() {
    let position = Position::new([(3, 2), (2, 2)], Direction::Right).food((4, 2));
    let setup = Setup::new(Mode::Arcade).seed(7).position(position).unwrap();
    let position = setup.chosen_position().unwrap();
    assert_eq!((setup.fixed_seed(), position.snake().len(), position.foods()), (Some(7), 2, &[Cell::new(4, 2)][..]));
    assert_eq!(position.heading(), Direction::Right);

    let (arcade, classic) = (setup.rules(), Mode::Classic.rules());
    assert_eq!(
        (arcade.starting_head(), arcade.starting_length(), arcade.has_grace()),
        (Some(Cell::new(4, 8)), 4, true)
    );
    assert_eq!((classic.starting_head(), classic.goal(), classic.scoring()), (None, Some(70), Scoring::TenTimesLength));
    assert_eq!([0, 2, u32::MAX].map(|level| classic.interval_at(level, 0)), [300, 250, 50]);
    assert_eq!((Mode::Relaxed.rules().reverses_alone(), classic.reverses_alone()), (true, false));
}
