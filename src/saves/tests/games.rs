#[cfg(target_arch = "wasm32")]
use super::wasm_bindgen_test as test;
use super::*;

fn link(seed: u64) -> Home {
    Home::Link(Setup::new(endless()).seed(seed))
}

#[test]
fn different_games_all_stay_and_the_page_opens_on_the_one_played_last() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    first.save(&zigzag(1, 8));
    second.save(&zigzag(2, 1));
    first.save(&zigzag(1, 8));
    assert_eq!(browser.unfinished(), [zigzag(2, 1).0, zigzag(1, 8).0]);
    assert_eq!(browser.tab().open(&Home::Own), Some(zigzag(2, 1)));
}

#[test]
fn a_tab_with_an_older_state_neither_saves_nor_abandons_over_the_newer_and_takes_it_up() {
    let browser = Browser::new();
    let (mut stale, mut other, mut ahead) = (browser.tab(), browser.tab(), browser.tab());
    stale.save(&zigzag(1, 2));
    other.open(&Home::Own);
    ahead.open(&Home::Own);
    ahead.save(&zigzag(1, 6));
    stale.save(&zigzag(1, 2));
    other.end(&zigzag(1, 2));
    assert_eq!(browser.unfinished(), [zigzag(1, 6).0]);
    assert_eq!(stale.newer_state(&zigzag(1, 2).0).map(|(record, _)| record), Some(zigzag(1, 6).0));
    stale.save(&zigzag(1, 8));
    assert_eq!(browser.unfinished(), [zigzag(1, 8).0]);
}

#[test]
fn a_game_that_two_tabs_take_different_ways_becomes_two() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    first.save(&zigzag(1, 2));
    second.open(&Home::Own);
    let (up, down) = (zigzag(1, 2).go(Direction::Up), zigzag(1, 2).go(Direction::Down));
    first.save(&up);
    second.save(&down);
    assert_eq!(browser.unfinished(), [down.0, up.0]);
}

#[test]
fn a_game_that_another_tab_abandoned_is_kept_and_one_that_it_finished_is_not() {
    let paused = scoring(Mode::Retro, 1, 2);
    for (ended, is_kept) in [(paused.clone(), true), (paused.clone().crash(), false)] {
        let browser = Browser::new();
        let (mut first, mut second) = (browser.tab(), browser.tab());
        first.save(&paused);
        second.open(&Home::Own);
        second.end(&ended);
        assert_eq!(browser.unfinished(), []);
        first.save(&paused);
        assert_eq!(browser.unfinished().len(), usize::from(is_kept));
        assert_eq!(first.newer_state(&paused.0).map(|(record, _)| record), (!is_kept).then_some(ended.0));
    }
}

#[test]
fn a_link_opens_on_its_own_game_and_never_replaces_another() {
    let browser = Browser::new();
    browser.tab().save(&zigzag(3, 1));
    browser.tab().save_game(&zigzag(3, 4).summary(), &link(3));
    browser.tab().save_game(&zigzag(5, 2).summary(), &Home::Link(endless().into()));
    let opened = [link(3), link(5), Home::Link(endless().into()), Home::Own].map(|home| browser.tab().open(&home));
    assert_eq!(opened, [Some(zigzag(3, 4)), None, Some(zigzag(5, 2)), Some(zigzag(3, 1))]);
    browser.tab().save_game(&zigzag(3, 1).summary(), &link(3));
    assert!(browser.unfinished().contains(&zigzag(3, 4).0));
}

#[test]
fn past_twenty_the_least_recently_played_goes_and_its_score_counts() {
    let browser = Browser::new();
    let run = |seed: u64| scoring(endless(), seed, if seed == 1 { 3 } else { 1 });
    for seed in 0..20 {
        browser.tab().save_game(&run(seed).summary(), &link(seed));
    }
    let mut tab = browser.tab();
    let oldest = tab.open(&link(0)).unwrap().zigzag(2);
    tab.save_game(&oldest.summary(), &link(0));
    browser.tab().save_game(&run(20).summary(), &link(20));
    let gone: Vec<u64> = (0..=20).filter(|&seed| browser.tab().open(&link(seed)).is_none()).collect();
    assert_eq!((gone, browser.best_scores(), tab.scores().recent[0].score), (vec![1], vec![3], 3));
}

#[test]
fn a_game_picked_from_the_list_is_the_one_that_the_page_opens_on() {
    let browser = Browser::new();
    browser.tab().save_game(&zigzag(1, 4).summary(), &link(1));
    browser.tab().save(&zigzag(2, 4));
    let mut tab = browser.tab();
    let name = tab.unfinished_games().remove(1).name;
    let (record, game, setup) = tab.open_named(&name).unwrap();
    tab.save(&Run(record, game));
    assert_eq!((browser.tab().open(&Home::Own), setup), (Some(zigzag(1, 4)), Setup::new(endless()).seed(1)));
}

#[test]
fn after_an_erasure_another_tab_writes_nothing_back_until_it_is_played() {
    let browser = Browser::new();
    let mut other = browser.tab();
    other.save(&zigzag(1, 2));
    browser.fill();
    other.end(&scoring(endless(), 1, 3));
    other.save(&scoring(Mode::Arcade, 2, 2));
    browser.make_room();
    browser.tab().erase();
    other.save(&scoring(Mode::Arcade, 2, 2));
    assert_eq!((browser.keys(), other.scores()), (vec![], Scores::default()));
    other.save(&scoring(Mode::Arcade, 2, 3));
    assert_eq!((browser.unfinished().len(), browser.best_scores()), (1, vec![3]));
}

#[test]
fn a_game_past_the_limit_says_so_once() {
    let mut tab = Browser::new().tab();
    let Run(record, game) = zigzag(1, 5);
    let run = Run(Record { ticks: Record::MAX_TICKS + 1, ..record }, game);
    tab.save(&run);
    tab.save(&run);
    assert_eq!(tab.all_troubles(), [Trouble::TooLongToSave]);
}
