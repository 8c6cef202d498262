#[cfg(target_arch = "wasm32")]
use super::wasm_bindgen_test as test;
use super::*;
use crate::engine::{Assist, Speed};
use crate::preferences::Theme;
use crate::replay::verify;

#[test]
fn each_set_of_rules_keeps_its_best_among_ten_recent_games() {
    let browser = Browser::new();
    let mut tab = browser.tab();
    tab.end(&scoring(Mode::Arcade, 100, 4).zigzag(1));
    let celebrated: Vec<u64> =
        (0..30).filter(|&seed| tab.end(&scoring(endless(), seed, if seed == 3 { 5 } else { 2 }).zigzag(2))).collect();
    assert_eq!((celebrated, browser.best_scores(), tab.scores().recent.len()), (vec![0, 3], vec![5, 4], 10));
    assert_eq!(browser.keys().len(), 14, "the generation, one list, and a replay for each score on it");
}

#[test]
fn a_best_stands_from_the_move_that_scored_it() {
    for assist in [Assist::Autopilot, Assist::StepMode] {
        let (browser, scored) = (Browser::new(), scoring(endless(), 1, 3));
        let mut tab = browser.tab();
        tab.save(&scored.clone().zigzag(2));
        assert_eq!(browser.best_scores(), [3]);
        tab.end(&scored.clone().zigzag(2).apply(Entry::Assisted(assist)).eat_until(5));
        let Scores { bests, recent } = tab.scores();
        assert_eq!((bests[0].score, recent[0].score, recent[0].assisted), (3, 5, true));
        assert_eq!(verify(&tab.replay(&bests[0]).unwrap()), Ok(scored.summary()));
    }
}

#[test]
fn a_game_that_had_help_from_the_start_sets_no_best() {
    let mut tab = Browser::new().tab();
    assert!(!tab.end(&zigzag(1, 0).apply(Entry::Assisted(Assist::StepMode)).eat_until(2)));
    assert_eq!((tab.scores().bests.len(), tab.scores().recent.len()), (0, 1));
}

#[test]
fn slowing_down_sets_a_best_at_each_speed() {
    let [slow, normal, fast] = Speed::ALL.map(|speed| Mode::Arcade.rules().with_speed(speed));
    let mut tab = Browser::new().tab();
    let run = scoring(fast, 1, 4).apply(Entry::Speed(Speed::Slow)).eat_until(6);
    tab.end(&run.apply(Entry::Speed(Speed::Fast)).eat_until(7));
    let scores = tab.scores();
    assert_eq!([slow, normal, fast].map(|rules| scores.best(rules).map(|best| best.score)), [Some(7), None, Some(4)]);
    for best in scores.bests {
        let proof = verify(&tab.replay(&best).unwrap()).unwrap();
        assert_eq!((proof.rules, proof.score), (best.rules, best.score));
    }
}

#[test]
fn a_best_that_is_still_played_outlasts_five_hundred_newer_sets() {
    let rules = |interval| Mode::Retro.builder().interval(interval).build().unwrap();
    let mut tab = Browser::new().tab();
    tab.end(&scoring(rules(20), 1, 3));
    tab.end(&scoring(rules(21), 1, 3));
    let template = tab.scores().bests[0];
    let newer = (0..498).map(|n| Played { rules: rules(100 + n), rules_played_at: (WORLD.now)(), ..template });
    let mut scores = tab.scores();
    scores.merge(Scores { bests: newer.collect(), recent: Vec::new() });
    tab.store_scores(scores, &[]);
    tab.end(&Run::new(Setup::new(rules(20)).seed(1)).zigzag(1));
    tab.end(&scoring(rules(22), 1, 1));
    let scores = tab.scores();
    assert_eq!(scores.bests.len(), 500);
    assert_eq!([20, 21, 22].map(|interval| scores.best(rules(interval)).is_some()), [true, false, true]);
}

#[test]
fn two_tabs_add_up() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    first.end(&scoring(endless(), 1, 4));
    second.end(&scoring(endless(), 2, 3));
    assert_eq!((browser.best_scores(), first.scores().recent.len()), (vec![4], 2));
}

#[test]
fn storage_keys_keep_apart_even_when_one_begins_the_other() {
    let browser = Browser::new();
    Saves::new(Box::new(browser.clone()), "page/shop", WORLD).end(&scoring(endless(), 1, 4));
    let before = browser.contents();
    let mut tab = browser.tab();
    tab.end(&scoring(endless(), 2, 3));
    assert_eq!(browser.best_scores(), [3]);
    tab.erase();
    assert_eq!(browser.contents(), before);
}

#[test]
fn blocked_storage_is_reported_once_and_scores_last_the_visit() {
    let mut tab = Browser { blocked: true, ..Browser::new() }.tab();
    tab.end(&scoring(endless(), 1, 4));
    tab.end(&scoring(endless(), 2, 3));
    tab.save(&zigzag(1, 5));
    assert_eq!((tab.all_troubles(), tab.scores().bests[0].score), (vec![Trouble::CannotSave], 4));
}

#[test]
fn old_replays_make_room_and_none_goes_in_vain() {
    let browser = Browser::new();
    for (seed, score) in [(1, 9), (2, 1), (3, 1)] {
        browser.tab().end(&scoring(endless(), seed, score).zigzag(300));
    }
    browser.fill();
    let mut tab = browser.tab();
    let kept =
        |tab: &mut Saves| tab.scores().recent.iter().map(|played| tab.replay(played).is_some()).collect::<Vec<_>>();
    tab.save(&zigzag(4, 3000));
    assert_eq!((tab.all_troubles(), kept(&mut tab)), (vec![Trouble::CannotSave], vec![true; 3]));
    browser.tab().save(&zigzag(4, 100));
    assert_eq!((kept(&mut tab), browser.unfinished().len()), (vec![true, true, false], 1));
    let best = tab.scores().bests[0];
    assert!(tab.replay(&best).is_some());
}

#[test]
fn what_cannot_be_read_is_left_alone_while_saving_goes_on() {
    let write_all = |tab: &mut Saves, score: u32| {
        tab.end(&scoring(endless(), 1, score));
        tab.save(&zigzag(1, score as usize));
        tab.change_settings(&|settings| settings.preferences.theme = Some(Theme::Lcd));
    };
    let truncate: fn(&mut String) = |text| text.truncate(text.len() - 3);
    let from_the_future: fn(&mut String) = |text| text.replace_range(2..3, "k");
    for spoil in [truncate, from_the_future] {
        let browser = Browser::new();
        write_all(&mut browser.tab(), 5);
        let is_a_document = |key: &String| !key.contains("replay") && !key.contains(GENERATION);
        browser.store.entries().iter_mut().filter(|(key, _)| is_a_document(key)).for_each(|(_, text)| spoil(text));
        let spoiled = browser.contents();

        let mut tab = browser.tab();
        assert_eq!((tab.settings().preferences.theme, tab.open(&Home::Own)), (None, None));
        write_all(&mut tab, 4);
        assert_eq!(tab.all_troubles(), [Trouble::CannotRead]);
        assert!(spoiled.iter().all(|(key, text)| browser.contents()[key] == *text));
        let mut later = browser.tab();
        assert_eq!((later.scores().bests[0].score, later.open(&Home::Own)), (4, Some(zigzag(1, 4))));
        assert_eq!(later.all_troubles(), []);
    }
}
