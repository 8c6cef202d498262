//! Link parameters.

use leptos_snake::{Edges, Language, Link, Maze, Mode, Setup, Speed, Strings, Theme, verify};

fn read(query: &str) -> Link {
    Link::read(&query.split('&').filter_map(|pair| pair.split_once('=')).collect::<Vec<_>>(), "")
}

fn complaints(query: &str) -> Vec<String> {
    read(query).notices.iter().map(|notice| notice.text(&Strings::ENGLISH)).collect()
}

#[test]
fn every_parameter_is_read() {
    let link = read(
        "mode=classic&seed=7&width=40&height=30&interval=50&edges=wrap&maze=box&foods=3&bonus=on&portals=on\
         &peaceful=on&smooth=off&step=on&autopilot=on&lang=zh-Hans&theme=dark",
    );
    let rules = Mode::Classic.builder().width(40).height(30).interval(50).edges(Edges::Wrap).maze(Maze::Box);
    let rules = rules.foods(3).bonus(true).portals(true).peaceful(true).build().unwrap();
    assert_eq!((link.setup, link.notices), (Some(Setup::new(rules).seed(7)), vec![]));
    assert_eq!((link.theme, link.language), (Some(Theme::Dark), Some(Language::SimplifiedChinese)));
    assert_eq!((link.smooth, link.step_mode, link.autopilot), (Some(false), Some(true), true));
}

#[test]
fn a_link_as_people_paste_it_reads_like_a_clean_one() {
    for query in [
        " MODE = Pocket &Speed=HARD",
        "utm_source=x&mode=pocket&amp;speed=hard).",
        "mode=retro&mode=pocket&speed=fast。",
        "mode=pocket&AMP;speed=hard”",
        "mode=pocket&amp;amp;speed=hard'>",
        "mode=pocket&speed=hard」很好玩",
        "mode=pocket&speed=hard»}",
        "mode=pocket%26speed%3Dhard",
    ] {
        assert_eq!(read(query), read("mode=pocket&speed=hard"), "{query}");
    }
    assert_eq!(read("mode=pocket&speed=hard").setup.unwrap().rules().speed(), Some(Speed::Fast));
}

#[test]
fn a_link_with_no_rules_leaves_the_players_own() {
    assert_eq!(read("theme=lcd&fbclid=1&mode=nonsense").setup, None);
}

#[test]
fn a_bad_value_is_named_and_the_rest_still_applies() {
    assert_eq!(read("mode=arcade&width=3").setup, Some(Mode::Arcade.into()));
    let expected = [
        ("height=1e2", "“height” cannot be “1e2”. It accepts whole numbers from 4 to 128."),
        ("interval=", "“interval” cannot be “”. It accepts whole numbers from 20 to 2000."),
        ("seed=-1", "“seed” cannot be “-1”. It accepts whole numbers from 0 to 18446744073709551615."),
        ("edges={2}", "“edges” cannot be “{2}”. It accepts solid, wrap."),
        ("bonus=yesyesyesyesyesyesyesyesyes", "“bonus” cannot be “yesyesyesyesyesyesyesyes…”. It accepts on, off."),
        ("lang=fr", "“lang” cannot be “fr”. It accepts en, zh-Hans, zh-Hant."),
        ("daily=2027-02-29", "“daily” cannot be “2027-02-29”. It accepts a date such as 2027-01-31."),
        ("speed=fast", "“speed” works in pocket and arcade. Use “interval” here."),
    ];
    for (query, message) in expected {
        assert_eq!(complaints(query), [message]);
    }
}

#[test]
fn options_that_do_not_fit_are_dropped_one_by_one() {
    let query = "width=4&height=4&maze=rooms&portals=on&foods=2";
    assert_eq!(read(query).setup, read("width=4&height=4&foods=2").setup);
    let complaints = complaints(query);
    assert_eq!(complaints[0], "The maze “rooms” needs a width and height of at least 12.");
    assert!(complaints[1].starts_with("“portals” needs"));
}

#[test]
fn a_daily_link_gives_that_days_game() {
    assert_eq!(read("daily=2027-01-02").setup, Some(Setup::daily(20_820)));
    assert_eq!(read("daily=1970-01-01").setup, Some(Setup::daily(0)));
}

#[test]
fn a_query_that_was_encoded_whole_reads_like_a_clean_one() {
    for name in ["mode=pocket&speed=hard", "mode%3Dpocket%26speed%3Dhard"] {
        assert_eq!(Link::read(&[(name, "")], ""), read("mode=pocket&speed=hard"));
    }
}

#[test]
fn colours_are_read_or_named() {
    assert_eq!(read("colours=112233,,FFFFFF).").colours.unwrap().to_string(), "112233,,ffffff");
    assert!(complaints("colours=red")[0].starts_with("“colours” cannot be “red”. It accepts up to three colours"));
}

#[test]
fn rules_that_no_options_give_are_never_named_as_a_mode() {
    let rules = verify("UgEWAAAAAB8fAB0PHgCsAjIyAAFGAAABAwEAAdJCj2U").unwrap().rules;
    assert_eq!(Strings::ENGLISH.describe(rules), "Custom rules · 31×31");
    let query = Setup::new(rules).seed(4).to_query();
    assert!(query.starts_with("rules="), "{query}");
    assert_eq!(read(&query).setup, Some(Setup::new(rules).seed(4)));
    assert_eq!(complaints(&query[..20]), [Strings::ENGLISH.rules_unreadable]);
}

#[test]
fn beating_a_version_1_replay_keeps_its_food_and_a_link_to_its_rules_leaves_the_seed_out() {
    let address = include_str!("samples/v1/links.txt").lines().next().unwrap();
    let setup = Link::read(&[("beat", "on")], address).setup.unwrap();
    assert_eq!((&setup, setup.to_query()), (verify(address).unwrap().record.setup(), "mode=classic".into()));
}
