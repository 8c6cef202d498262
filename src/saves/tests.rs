use std::collections::BTreeMap;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::settings::Settings;
use super::*;
use crate::engine::{Assist, Direction, Edges, Entry, Game, Maze, Mode, Record, Rules, Setup, Speed, Summary};
use crate::i18n::Language;
use crate::preferences::{Preferences, Theme};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[derive(Clone, Default)]
struct Memory {
    store: MemoryStore,
    quota: Option<usize>,
    blocked: bool,
}

impl Memory {
    fn saves(&self) -> Saves {
        Saves::new(Box::new(self.clone()), "page")
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.store.entries().clone()
    }

    fn used(&self) -> usize {
        self.contents().values().map(String::len).sum()
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.blocked { Err(Refused) } else { self.store.get(key) }
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        let freed = self.get(key)?.map_or(0, |old| old.len());
        if self.quota.is_some_and(|quota| self.used() - freed + value.len() > quota) {
            return Err(Refused);
        }
        self.store.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents().into_keys().collect()
    }
}

fn endless() -> Rules {
    Mode::Retro.builder().edges(Edges::Wrap).peaceful(true).build().unwrap()
}

fn zigzag(seed: u64, turns: usize) -> (Record, Game) {
    let mut record = Record::new(Setup::new(endless()).seed(seed));
    let mut game = Game::new(record.setup.clone());
    for turn in 0..turns {
        record.apply(&mut game, Entry::Turn([Direction::Down, Direction::Right][turn % 2]));
        record.step(&mut game);
    }
    (record, game)
}

fn result(seed: u64, score: u32) -> Summary {
    let (record, game) = zigzag(seed, 300);
    Summary { score, ..Summary::new(&game, record) }
}

fn best_scores(saves: &mut Saves) -> Vec<u32> {
    bests(&saves.games()).iter().map(|best| best.score).collect()
}

fn troubles(saves: &mut Saves) -> Vec<Cause> {
    std::iter::from_fn(|| saves.next_trouble()).collect()
}

#[test]
fn each_set_of_rules_keeps_its_best_among_ten_recent_games() {
    let memory = Memory::default();
    let mut saves = memory.saves();
    saves.add_game(&Summary { rules: Mode::Arcade.rules(), ..result(100, 4) }, 0);
    for seed in 0..30 {
        saves.add_game(&result(seed, if seed == 3 { 50 } else { 7 }), seed);
    }
    assert_eq!((best_scores(&mut saves), saves.games().len()), (vec![50, 4], 12));
    assert_eq!(memory.keys().len(), 13, "one list, and a replay for each game on it");
}

#[test]
fn an_assisted_game_sets_no_best() {
    let (mut record, mut game) = zigzag(1, 5);
    record.apply(&mut game, Entry::Assisted(Assist::StepMode));
    let mut saves = Memory::default().saves();
    saves.add_game(&Summary { score: 9, ..Summary::new(&game, record) }, 0);
    assert_eq!((best_scores(&mut saves), saves.games().len()), (vec![], 1));
}

#[test]
fn two_tabs_add_up_and_neither_undoes_the_other() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.saves(), memory.saves());
    first.add_game(&result(1, 9), 0);
    second.add_game(&result(2, 3), 1);
    assert_eq!((best_scores(&mut second), first.games().len()), (vec![9], 2));

    first.save_game(Slot::Own, &zigzag(1, 5).0);
    second.load_game(Slot::Own);
    second.save_game(Slot::Own, &zigzag(1, 9).0);
    first.save_game(Slot::Own, &zigzag(1, 5).0);
    first.forget_game();
    assert_eq!(memory.saves().load_game(Slot::Own), Some(zigzag(1, 9)));
}

#[test]
fn storage_keys_keep_apart_even_when_one_begins_the_other() {
    let memory = Memory::default();
    let mut other = Saves::new(Box::new(memory.clone()), "page/shop");
    other.add_game(&result(1, 9), 0);
    let before = memory.contents();
    let mut saves = memory.saves();
    saves.add_game(&result(2, 3), 0);
    assert_eq!(best_scores(&mut saves), [3]);
    saves.erase();
    assert_eq!(memory.contents(), before);
}

#[test]
fn blocked_storage_is_reported_once_and_scores_last_the_visit() {
    let mut saves = Memory { blocked: true, ..Memory::default() }.saves();
    saves.add_game(&result(1, 9), 0);
    saves.add_game(&result(2, 3), 1);
    saves.save_game(Slot::Own, &zigzag(1, 5).0);
    assert_eq!((troubles(&mut saves), best_scores(&mut saves)), (vec![Cause::CannotSave], vec![9]));
}

#[test]
fn old_replays_make_room_and_none_goes_in_vain() {
    let roomy = Memory::default();
    for (seed, score) in [(1, 50), (2, 3), (3, 4)] {
        roomy.saves().add_game(&result(seed, score), seed);
    }
    let full = Memory { quota: Some(roomy.used()), ..roomy };
    let mut saves = full.saves();
    let kept = |saves: &mut Saves| saves.games().iter().map(|game| saves.replay(game).is_some()).collect::<Vec<_>>();

    saves.save_game(Slot::Own, &zigzag(1, 3000).0);
    assert_eq!((troubles(&mut saves), kept(&mut saves)), (vec![Cause::CannotSave], vec![true; 3]));
    saves.save_game(Slot::Own, &zigzag(1, 100).0);
    assert_eq!((kept(&mut saves), best_scores(&mut saves)), (vec![true, false, true], vec![50]));
}

#[test]
fn what_cannot_be_read_is_left_alone_while_saving_goes_on() {
    let write_all = |saves: &mut Saves, score: u32| {
        saves.add_game(&result(1, score), 0);
        saves.save_game(Slot::Own, &zigzag(1, score as usize).0);
        saves.change_settings(&|settings| settings.preferences.theme = Some(Theme::Lcd));
    };
    let truncate: fn(&mut String) = |text| text.truncate(text.len() - 3);
    let from_the_future: fn(&mut String) = |text| text.replace_range(2..3, "I");
    for spoil in [truncate, from_the_future] {
        let memory = Memory::default();
        write_all(&mut memory.saves(), 9);
        memory.store.entries().iter_mut().filter(|(key, _)| !key.contains("replay")).for_each(|(_, text)| spoil(text));
        let spoiled = memory.contents();

        let mut saves = memory.saves();
        assert_eq!((saves.settings(), saves.load_game(Slot::Own)), (Settings::default(), None));
        write_all(&mut saves, 4);
        assert_eq!(troubles(&mut saves), [Cause::CannotRead]);
        assert!(spoiled.iter().all(|(key, text)| memory.contents()[key] == *text));
        let mut later = memory.saves();
        assert_eq!((best_scores(&mut later), later.load_game(Slot::Own)), (vec![4], Some(zigzag(1, 4))));
        assert_eq!(troubles(&mut later), []);
    }
}

#[test]
fn links_keep_their_own_games_up_to_a_bound() {
    let memory = Memory::default();
    let slot = |seed| Slot::visit(&Setup::new(endless()).seed(seed));
    memory.saves().save_game(Slot::Own, &zigzag(99, 5).0);
    for seed in 0..10 {
        memory.saves().save_game(slot(seed), &zigzag(seed, 5).0);
    }
    let kept: Vec<u64> =
        (0..10).filter(|&seed| memory.saves().load_game(slot(seed)) == Some(zigzag(seed, 5))).collect();
    assert_eq!(kept, [2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(memory.saves().load_game(Slot::Own), Some(zigzag(99, 5)));
}

#[test]
fn a_game_past_the_limit_says_so_once() {
    let mut saves = Memory::default().saves();
    let record = Record { ticks: Record::MAX_TICKS + 1, ..zigzag(1, 5).0 };
    saves.save_game(Slot::Own, &record);
    saves.save_game(Slot::Own, &record);
    assert_eq!(troubles(&mut saves), [Cause::TooLongToSave]);
}

fn sample_settings() -> Settings {
    let rules = Mode::Arcade.builder().width(24).speed(Speed::Fast).maze(Maze::Fort).bonus(true).build().ok();
    let preferences = Preferences {
        theme: Some(Theme::Lcd),
        language: Some(Language::TraditionalChinese),
        smooth: Some(false),
        sound: Some(true),
        two_keys: None,
        step_mode: Some(true),
        pad: Some(false),
        colours: [Some(0x123456), None, Some(0xffffff)],
    };
    Settings { rules, preferences }
}

#[test]
fn everything_stored_by_version_1_opens_whole() {
    let memory = Memory::default();
    for (key, value) in
        include_str!("../../tests/samples/v1/storage.txt").lines().filter_map(|line| line.split_once(' '))
    {
        memory.set(key, value).unwrap();
    }
    let mut saves = memory.saves();
    assert_eq!(saves.settings(), sample_settings());
    assert_eq!(saves.load_game(Slot::Own), Some(zigzag(1, 40)));
    assert_eq!(saves.load_game(Slot::visit(&Setup::new(endless()).seed(2))), Some(zigzag(2, 50)));
    assert_eq!(saves.read("visits", Kind::Visits, Some::<Vec<u32>>).1.len(), 1);
    let [game] = saves.games()[..] else { panic!("one game") };
    assert_eq!((game.rules, game.score, game.assisted, game.ended_at), (endless(), 12, false, 1_798_848_000));
    assert_eq!(crate::verify(&saves.replay(&game).unwrap()).unwrap().record, result(3, 12).record);
    assert_eq!(troubles(&mut saves), []);
}
