//! What each version stored. If one of these fails, players have lost data: fix the code, never the samples.

#[cfg(target_arch = "wasm32")]
use super::wasm_bindgen_test as test;
use super::*;
use crate::engine::{Dealing, Maze, Speed};
use crate::i18n::Language;
use crate::preferences::{Preferences, Theme};
use crate::replay::verify;
use crate::saves::settings::Settings;

const VERSION_1: &str = include_str!("../../../tests/samples/v1/storage.txt");
const VERSION_2: &str = include_str!("../../../tests/samples/v2/storage.txt");
const BACKUP: &str = include_str!("../../../tests/samples/v2/backup.txt");

fn sample_settings() -> Settings {
    let rules = Mode::Arcade.builder().width(24).speed(Speed::Fast).maze(Maze::Fort).bonus(true).build().ok();
    let preferences = Preferences {
        theme: Some(Theme::Lcd),
        language: Some(Language::TraditionalChinese),
        smooth: Some(false),
        sound: Some(true),
        step_mode: Some(true),
        pad: Some(false),
        colours: [Some(0x123456), None, Some(0xffffff)],
        ..Preferences::default()
    };
    Settings { rules, preferences }
}

fn old_zigzag(seed: u64, turns: usize) -> Run {
    Run::new(Setup { dealing: Dealing::ByRank, ..Setup::new(endless()).seed(seed) }).zigzag(turns)
}

fn assert_version_1_is_whole(browser: &Browser) {
    let mut tab = browser.tab();
    assert_eq!(tab.settings(), sample_settings());
    assert!(tab.open(&Home::Own).unwrap().0.continues(&old_zigzag(1, 40).0));
    assert_eq!(tab.open(&Home::Link(Setup::new(endless()).seed(2))), Some(old_zigzag(2, 50)));
    let scores = tab.scores();
    let best = scores.best(endless()).unwrap();
    assert_eq!((best.score, best.assisted, best.scored_at), (12, false, 1_798_848_000_000));
    assert_eq!(scores.recent.last().map(|played| played.replay), Some(best.replay));
    assert_eq!(*verify(&tab.replay(best).unwrap()).unwrap().record, old_zigzag(3, 300).0);
    assert_eq!(tab.all_troubles(), []);
}

#[test]
fn everything_stored_by_version_1_opens_whole() {
    assert_version_1_is_whole(&Browser::with(VERSION_1));
}

#[test]
fn so_do_its_spares_behind_values_that_cannot_be_read() {
    let spared = |line: &str| match line.split_once(' ') {
        Some((key, text)) if !key.contains("replay") => format!("{key} damaged\n{key}~ {text}\n"),
        _ => format!("{line}\n"),
    };
    assert_version_1_is_whole(&Browser::with(&VERSION_1.lines().map(spared).collect::<String>()));
}

#[test]
fn opening_version_1_writes_nothing_and_playing_on_keeps_every_game_and_score_however_full_the_store() {
    for room in (0..300).step_by(7) {
        let browser = Browser::with(VERSION_1);
        browser.quota.store(browser.used() + room, Relaxed);
        let mut tab = browser.tab();
        let run = tab.open(&Home::Own).unwrap();
        tab.save(&run);
        assert_eq!(browser.contents(), Browser::with(VERSION_1).contents());
        let further = run.zigzag(2);
        tab.save(&further);
        assert_eq!((browser.unfinished(), browser.best_scores()), (vec![further.0, old_zigzag(2, 50).0], vec![12]));
        // With less room a replay gives way to the game, as it does to any save.
        if room > 100 {
            assert_version_1_is_whole(&browser);
        }
    }
}

#[test]
fn a_backup_carries_what_version_1_stored() {
    let browser = Browser::new();
    browser.tab().restore(Browser::with(VERSION_1).tab().backup().unwrap().as_bytes()).unwrap();
    assert_version_1_is_whole(&browser);
}

#[test]
fn everything_stored_or_backed_up_by_version_2_opens_whole() {
    let restored = Browser::new();
    restored.tab().restore(BACKUP.as_bytes()).unwrap();
    for browser in [Browser::with(VERSION_2), restored] {
        let mut tab = browser.tab();
        assert_eq!(tab.settings(), sample_settings());
        assert_eq!(tab.open(&Home::Own), Some(zigzag(1, 40)));
        assert_eq!(tab.open(&Home::Link(Setup::new(endless()).seed(2))), Some(zigzag(2, 50)));
        let scores = tab.scores();
        let mut replay = |played: &Played| verify(&tab.replay(played).unwrap()).unwrap();
        assert_eq!(replay(scores.best(Mode::Arcade.rules()).unwrap()), scoring(Mode::Arcade, 3, 6).summary());
        assert_eq!(replay(&scores.recent[0]), scoring(Mode::Arcade, 3, 6).crash().summary());
        assert_eq!(tab.all_troubles(), []);
    }
}
