mod backups;
mod games;
mod samples;
mod scores;
#[cfg(not(target_arch = "wasm32"))]
mod tabs;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;
use crate::engine::{Direction, Edges, Entry, Game, Mode, Record, Rules, Setup, Summary};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

thread_local! {
    static COUNTER: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
}

fn count() -> u32 {
    COUNTER.replace(COUNTER.get() + 1)
}

const WORLD: World = World { now: || 1_800_000_000_000 + 10 * u64::from(count()), random: count };

/// One browser's storage, shared by its tabs.
#[derive(Clone)]
struct Browser {
    store: MemoryStore,
    quota: Arc<AtomicUsize>,
    blocked: bool,
}

impl Browser {
    fn new() -> Self {
        Self { store: MemoryStore::default(), quota: Arc::new(usize::MAX.into()), blocked: false }
    }

    /// From lines of a key, a space and a text.
    fn with(sample: &str) -> Self {
        let browser = Self::new();
        let entries = sample.lines().filter_map(|line| line.split_once(' '));
        browser.store.entries().extend(entries.map(|(key, text)| (key.into(), text.into())));
        browser
    }

    fn tab(&self) -> Saves {
        Saves::new(Box::new(self.clone()), "page", WORLD)
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.store.entries().clone()
    }

    fn used(&self) -> usize {
        self.store.entries().values().map(String::len).sum()
    }

    /// Leaves no room beyond what is in use.
    fn fill(&self) {
        self.quota.store(self.used(), Relaxed);
    }

    fn make_room(&self) {
        self.quota.store(usize::MAX, Relaxed);
    }

    /// The most recently played first.
    fn unfinished(&self) -> Vec<Record> {
        let mut tab = self.tab();
        tab.unfinished_games().iter().map(|label| tab.read_game(&label.name).unwrap().0).collect()
    }

    fn best_scores(&self) -> Vec<u32> {
        self.tab().scores().bests.iter().map(|best| best.score).collect()
    }
}

impl Store for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.blocked { Err(Refused) } else { self.store.get(key) }
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        let freed = self.get(key)?.map_or(0, |old| old.len());
        if self.used() - freed + value.len() > self.quota.load(Relaxed) {
            return Err(Refused);
        }
        self.store.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.store.keys()
    }
}

/// A game being played, with its record.
#[derive(Clone, Debug, PartialEq)]
struct Run(Record, Game);

impl Run {
    fn new(setup: Setup) -> Self {
        Self(Record::new(setup.clone()), Game::new(setup))
    }

    fn apply(mut self, entry: Entry) -> Self {
        self.0.apply(&mut self.1, entry);
        self
    }

    fn go(mut self, direction: Direction) -> Self {
        self = self.apply(Entry::Turn(direction));
        self.0.step(&mut self.1);
        self
    }

    fn zigzag(self, turns: usize) -> Self {
        (0..turns).fold(self, |run, turn| run.go([Direction::Down, Direction::Right][turn % 2]))
    }

    fn towards_food(self) -> Self {
        let scene = self.1.scene();
        let distance = |way: &Direction| scene.foods()[0].distance(scene.landing(*way).unwrap());
        let way =
            Direction::ALL.into_iter().filter(|&way| scene.is_safe(way)).min_by_key(distance).unwrap_or(scene.aim());
        self.go(way)
    }

    fn eat_until(mut self, score: u32) -> Self {
        while self.1.scene().score() < score {
            assert_eq!(self.1.scene().ending(), None);
            self = self.towards_food();
        }
        self
    }

    fn crash(mut self) -> Self {
        while self.1.scene().ending().is_none() {
            self.0.step(&mut self.1);
        }
        self
    }

    fn summary(&self) -> Summary {
        Summary::new(&self.1, self.0.clone())
    }
}

fn endless() -> Rules {
    Mode::Retro.builder().edges(Edges::Wrap).peaceful(true).build().unwrap()
}

fn zigzag(seed: u64, turns: usize) -> Run {
    Run::new(Setup::new(endless()).seed(seed)).zigzag(turns)
}

fn scoring(rules: impl Into<Rules>, seed: u64, score: u32) -> Run {
    Run::new(Setup::new(rules).seed(seed)).eat_until(score)
}

impl Saves {
    fn save(&mut self, run: &Run) {
        self.save_game(&run.summary(), &Home::Own);
    }

    fn end(&mut self, run: &Run) -> bool {
        self.end_game(&run.summary(), false)
    }

    fn open(&mut self, home: &Home) -> Option<Run> {
        self.open_latest(home).map(|(record, game)| Run(record, game))
    }

    fn all_troubles(&mut self) -> Vec<Trouble> {
        std::iter::from_fn(|| self.next_trouble()).collect()
    }
}
