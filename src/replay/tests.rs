use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::{Direction, Edges, Entry, Mode, Setup};

/// Laps of the largest board, where turns are as far apart as solid edges allow.
fn laps(turns: usize) -> Record {
    let rules = Mode::Marathon.builder().width(128).height(128).build().unwrap();
    let mut record = Record::new(Setup::new(rules).seed(u64::MAX));
    let mut game = Game::new(record.setup.clone());
    while record.entries.len() < turns {
        let heading = game.scene().heading();
        if !game.scene().is_safe(heading) {
            record.apply(&mut game, Entry::Turn(heading.clockwise()));
        }
        record.step(&mut game);
    }
    record
}

fn opened(text: &str) -> Result<Record, ReplayError> {
    text.parse()
}

#[test]
fn a_thousand_turns_fit_a_short_link() {
    let record = laps(1000);
    let link = link_to("https://example.com/games/snake/", &record.encode().unwrap());
    assert!(link.len() < 1500, "{}", link.len());
    assert_eq!(opened(&link), Ok(record));
}

#[test]
fn links_open_as_chat_and_mail_deliver_them() {
    let record = laps(120);
    let link = link_to("https://example.com/?autoreplay=1", &record.encode().unwrap());
    let wrap = |joint: &str| {
        link.as_bytes().chunks(37).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
    };
    let encode =
        |text: &str| percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string();
    let delivered = [
        wrap("\r\n"),
        wrap("\n> "),
        wrap("%0A"),
        wrap("\u{200b}"),
        encode(&link),
        encode(&encode(&wrap(" "))),
        link.replace('_', "\\_"),
        link.replace("#replay", "#Replay"),
        format!("\u{feff}Look (<{link}>). Good, eh?"),
        format!("{link}&utm_source=chat"),
        link.replace("#replay", "&replay"),
        link.replace("?autoreplay=1#replay", "?replay") + "&theme=dark",
        link.replace("#replay", "#utm_source=x&AMP;replay"),
        link.replace("autoreplay", "replay"),
    ];
    for text in delivered {
        assert!(is_in(&text), "{text}");
        assert_eq!(opened(&text), Ok(record.clone()), "{text}");
    }
    assert!(!is_in("https://example.com/?autoreplay=1#top"));
}

#[test]
fn every_cut_is_reported_as_one() {
    let text = laps(30).encode().unwrap();
    for length in 0..text.len() {
        assert_eq!(opened(&link_to("x", &text[..length])), Err(ReplayError::CutOff), "{length}");
    }
}

fn forged(record: &Record) -> String {
    KIND.seal(&body_of(record)).unwrap()
}

#[test]
fn claims_past_the_limits_are_refused() {
    let endless = Record::new(Mode::Retro.builder().edges(Edges::Wrap).build().unwrap().into());
    for ticks in [Record::MAX_TICKS + 1, u32::MAX] {
        let record = Record { ticks, ..endless.clone() };
        assert_eq!((record.encode(), opened(&forged(&record))), (Err(ReplayError::TooLong), Err(ReplayError::TooLong)));
    }
    assert_eq!(opened(&"A".repeat(2_000_001)), Err(ReplayError::TooLong));
    assert_eq!(opened("UgH_____"), Err(ReplayError::TooLong));
    assert_eq!(opened("UgMAAAAA"), Err(ReplayError::NewerVersion(3)));
}

#[test]
fn a_game_that_could_not_have_happened_is_refused() {
    let short = Record { ticks: 3, ..Record::new(Setup::new(Mode::Retro).seed(1)) };
    assert!(opened(&forged(&short)).is_ok());
    let impossible = [
        Record { ticks: 500, ..short.clone() },
        Record { entries: vec![(1, Entry::Turn(Direction::Left))], ..short.clone() },
        Record { entries: vec![(9, Entry::Turn(Direction::Up))], ..short.clone() },
        Record { entries: vec![(1, Entry::KeepGoing)], ..short },
    ];
    for record in impossible {
        assert_eq!(opened(&forged(&record)), Err(ReplayError::Impossible));
    }
}

#[test]
fn whatever_a_later_release_adds_is_reported_as_newer() {
    let body = body_of(&Record::new(Setup::new(Mode::Retro).seed(1)));
    // It ends with the rules' extensions, the seed, the position, the ticks, the dealing and the game's extensions.
    let (rule_extensions, dealing, extensions) = (body.len() - 6, body.len() - 2, body.len() - 1);
    let with = |place: usize, bytes: &[u8]| [&body[..place], bytes, &body[place + 1..]].concat();
    let additions = [
        with(0, &[6]),
        with(3, &[3]),
        with(rule_extensions, &[1, 0, 1, 5]),
        with(dealing, &[2]),
        with(extensions, &[1, 0, 0]),
        with(extensions, &[0, 1, 2]),
        with(extensions, &[0, 0, 0, 10]),
    ];
    assert!(opened(&KIND.seal(&body).unwrap()).is_ok());
    for body in additions {
        assert_eq!(opened(&KIND.seal(&body).unwrap()), Err(ReplayError::NewerVersion(2)), "{body:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_changed_character_never_plays_as_another_game(place: prop::sample::Index, character in "[A-Za-z0-9_-]") {
        let text = laps(6).encode().unwrap();
        let mut changed = text.clone();
        let at = place.index(text.len());
        changed.replace_range(at..=at, &character);
        prop_assert_eq!(opened(&changed).is_ok(), changed == text);
    }

    #[test]
    fn a_changed_body_with_a_good_checksum_is_refused_or_round_trips(changes: Vec<(prop::sample::Index, u8)>) {
        let mut body = body_of(&laps(6));
        for (place, byte) in changes.into_iter().take(2) {
            let at = place.index(body.len());
            body[at] = byte;
        }
        if let Ok(record) = opened(&KIND.seal(&body).unwrap()) {
            prop_assert_eq!(opened(&record.encode().unwrap()), Ok(record));
        }
    }
}
