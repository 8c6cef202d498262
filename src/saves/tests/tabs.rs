//! Several tabs do everything in any order, beside a list of what storage owes the player.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Copy, Debug)]
enum Action {
    /// A tab that is running does not look for a newer state before it moves.
    Play {
        moves: u8,
        swerves: bool,
        was_running: bool,
    },
    Pause,
    Return,
    CloseAndOpen,
    NewGame,
    Crash,
    Resume(usize),
    Erase,
    Fill,
    MakeRoom,
}

fn action() -> impl Strategy<Value = Action> {
    let play = (1..30_u8, any::<bool>(), prop::bool::weighted(0.3));
    prop_oneof![
        10 => play.prop_map(|(moves, swerves, was_running)| Action::Play { moves, swerves, was_running }),
        4 => Just(Action::Pause),
        3 => Just(Action::Return),
        4 => Just(Action::CloseAndOpen),
        2 => Just(Action::NewGame),
        1 => Just(Action::Crash),
        2 => (0..4_usize).prop_map(Action::Resume),
        1 => Just(Action::Erase),
        1 => Just(Action::Fill),
        2 => Just(Action::MakeRoom),
    ]
}

fn fresh_run() -> Run {
    Run::new(Setup::new(Mode::Retro.builder().width(9).height(9).build().unwrap()).seed(count().into()))
}

struct Tab {
    saves: Saves,
    run: Run,
    /// It has made no move since everything was erased.
    is_wiped: bool,
}

/// What was saved while there was room, and has not since been given up.
#[derive(Default)]
struct Owed {
    games: Vec<Record>,
    best: u32,
    is_full: bool,
    is_erased: bool,
}

impl Tab {
    fn open(browser: &Browser) -> Self {
        let mut saves = browser.tab();
        Self { run: saves.open(&Home::Own).unwrap_or_else(fresh_run), saves, is_wiped: false }
    }

    fn is_in_progress(&self) -> bool {
        self.run.0.ticks > 0 && self.run.1.scene().ending().is_none()
    }

    fn catch_up(&mut self) {
        if let Some((record, game)) = self.saves.newer_state(&self.run.0) {
            assert!(record.continues(&self.run.0));
            (self.run, self.is_wiped) = (Run(record, game), false);
        }
    }

    fn save(&mut self, owed: &mut Owed) {
        if self.is_in_progress() {
            self.saves.save(&self.run);
            if !owed.is_full && !self.is_wiped {
                owed.best = owed.best.max(self.run.1.scene().score());
                owed.games.push(self.run.0.clone());
            }
        }
    }

    fn end(&mut self, owed: &mut Owed) {
        self.saves.end(&self.run);
        owed.games.retain(|game| !self.run.0.continues(game));
        if !owed.is_full && !self.is_wiped {
            owed.best = owed.best.max(self.run.1.scene().score());
        }
    }

    fn new_game(&mut self, owed: &mut Owed) {
        if self.is_in_progress() {
            self.end(owed);
        }
        (self.run, self.is_wiped) = (fresh_run(), false);
    }

    fn play(&mut self, owed: &mut Owed, play: impl FnOnce(Run) -> Run) {
        if self.run.1.scene().ending().is_some() {
            return self.new_game(owed);
        }
        (self.run, self.is_wiped, owed.is_erased) = (play(self.run.clone()), false, false);
        if self.is_in_progress() { self.save(owed) } else { self.end(owed) }
    }
}

fn act(browser: &Browser, tabs: &mut [Tab], place: usize, action: Action, owed: &mut Owed) {
    let tab = &mut tabs[place];
    match action {
        Action::Play { moves, swerves, was_running } => {
            if !was_running {
                tab.catch_up();
            }
            tab.play(owed, |run| {
                let aside = run.1.scene().heading().clockwise();
                let run = if swerves && run.1.scene().is_safe(aside) { run.go(aside) } else { run };
                (0..moves).fold(run, |run, _| run.towards_food())
            });
        }
        Action::Crash => {
            tab.catch_up();
            tab.play(owed, Run::crash);
        }
        Action::Pause => tab.save(owed),
        Action::Return => tab.catch_up(),
        Action::NewGame => tab.new_game(owed),
        Action::CloseAndOpen => {
            tab.save(owed);
            *tab = Tab::open(browser);
        }
        Action::Resume(row) => {
            tab.save(owed);
            if let Some(label) = tab.saves.unfinished_games().get(row) {
                let (record, game, _) = tab.saves.open_named(&label.name).unwrap();
                (tab.run, tab.is_wiped) = (Run(record, game), false);
                tab.save(owed);
            }
        }
        Action::Erase => {
            tab.new_game(owed);
            tab.saves.erase();
            tabs.iter_mut().for_each(|tab| tab.is_wiped = true);
            browser.make_room();
            *owed = Owed { is_erased: true, ..Owed::default() };
        }
        // Other sites' data fills a store only after ours has begun.
        Action::Fill if browser.used() == 0 => {}
        Action::Fill => {
            browser.fill();
            owed.is_full = true;
        }
        Action::MakeRoom => {
            browser.make_room();
            owed.is_full = false;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_game_or_best_is_lost_and_nothing_erased_returns(script in prop::collection::vec((0..3_usize, action()), 0..45)) {
        COUNTER.set(0);
        let (browser, mut owed) = (Browser::new(), Owed::default());
        let mut tabs = [(); 3].map(|()| Tab::open(&browser));
        for (place, action) in script {
            act(&browser, &mut tabs, place, action, &mut owed);
            let (stored, mut reader) = (browser.unfinished(), browser.tab());
            let scores = reader.scores();
            let ended: Vec<Record> = scores.recent.iter().filter_map(|played| reader.replay(played)?.parse().ok()).collect();
            // A stale tab's game may have been played to its end elsewhere, which also continues it.
            owed.games.retain(|game| !ended.iter().any(|ended| ended.ticks > game.ticks && ended.continues(game)));
            for game in &owed.games {
                prop_assert!(stored.iter().any(|stored| stored.continues(game)), "lost a game at {action:?}");
            }
            prop_assert!(scores.bests.first().map_or(0, |best| best.score) >= owed.best, "lost a best at {action:?}");
            prop_assert!(!owed.is_erased || browser.keys().is_empty(), "{:?} returned at {action:?}", browser.keys());
        }
    }
}
