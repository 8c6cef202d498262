#[cfg(target_arch = "wasm32")]
use super::wasm_bindgen_test as test;
use super::*;
use crate::format::{Kind, to_bytes};
use crate::preferences::Theme;

/// A best of 5 with its replay, a theme, and a game paused at 2.
fn used_browser() -> Browser {
    let browser = Browser::new();
    let mut tab = browser.tab();
    tab.end(&scoring(Mode::Retro, 1, 5).crash());
    tab.change_settings(&|settings| {
        (settings.preferences.theme, settings.preferences.sound) = (Some(Theme::Lcd), Some(false))
    });
    tab.save(&scoring(Mode::Arcade, 2, 2));
    browser
}

fn everything(browser: &Browser) -> BTreeMap<String, String> {
    browser.contents().into_iter().filter(|(key, _)| !key.ends_with(GENERATION)).collect()
}

#[test]
fn a_backup_restores_everything_however_an_editor_saved_it() {
    let original = used_browser();
    let file = original.tab().backup().unwrap();
    let utf_16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        file.replace('\n', "\r\n"),
        file.replace('\n', "\r"),
        format!("\u{feff}{file}"),
        format!("Hi!\n> {}", file.replace('\n', "\n> ")),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf_16, file.into_bytes()]) {
        let browser = Browser::new();
        browser.tab().restore(&file).unwrap();
        assert_eq!(everything(&browser), everything(&original));
    }
}

#[test]
fn restoring_merges_never_lowers_a_best_and_can_be_done_twice() {
    let file = used_browser().tab().backup().unwrap();
    let browser = Browser::new();
    let mut tab = browser.tab();
    tab.change_settings(&|settings| settings.preferences.theme = Some(Theme::Dark));
    tab.end(&scoring(Mode::Retro, 7, 1));
    tab.save(&scoring(Mode::Arcade, 8, 4));
    tab.restore(file.as_bytes()).unwrap();
    let (scores, preferences) = (tab.scores(), tab.settings().preferences);
    assert_eq!([Mode::Retro, Mode::Arcade].map(|mode| scores.best(mode.rules()).unwrap().score), [5, 4]);
    assert_eq!((preferences.theme, preferences.sound, browser.unfinished().len()), (Some(Theme::Dark), Some(false), 2));
    let once = browser.contents();
    tab.restore(file.as_bytes()).unwrap();
    assert_eq!(browser.contents(), once);
}

#[test]
fn an_old_backup_does_not_take_a_game_back_and_a_new_one_takes_it_on() {
    let (home, away) = (used_browser(), Browser::new());
    let old = home.tab().backup().unwrap();
    let mut tab = away.tab();
    tab.restore(old.as_bytes()).unwrap();
    let further = tab.open(&Home::Own).unwrap().eat_until(3);
    tab.save(&further);
    tab.restore(old.as_bytes()).unwrap();
    home.tab().restore(tab.backup().unwrap().as_bytes()).unwrap();
    assert_eq!([away.unfinished(), home.unfinished()], [[further.0.clone()], [further.0]]);
}

#[test]
fn a_bad_file_is_named_for_what_it_is_and_changes_nothing() {
    let file = used_browser().tab().backup().unwrap();
    let sealed = |version, name: &str, text: &str| {
        format!("leptos-snake backup\n{}", Kind::new(b'F', version).seal(&to_bytes(&vec![(name, text)])).unwrap())
    };
    let newer_scores = Kind::new(b'B', 3).seal(&[]).unwrap();
    let changed = if &file[100..101] == "A" { "B" } else { "A" };
    let bad = [
        (String::new(), RestoreError::NotABackup),
        ("{\"scores\": []}".into(), RestoreError::NotABackup),
        (file[..file.len() - 20].into(), RestoreError::CutOff),
        (file[..22].into(), RestoreError::CutOff),
        (format!("{}{changed}{}", &file[..100], &file[101..]), RestoreError::Damaged),
        (sealed(2, "scores", ""), RestoreError::NewerVersion),
        (sealed(1, "scores", &newer_scores), RestoreError::NewerVersion),
        (sealed(1, "trophies", ""), RestoreError::NewerVersion),
        (file.clone() + &" ".repeat(10_000_000), RestoreError::TooLarge),
    ];
    let browser = Browser::new();
    for (file, error) in bad {
        assert_eq!((browser.tab().restore(file.as_bytes()), browser.keys()), (Err(error), vec![]));
    }
}
