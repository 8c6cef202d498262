//! The whole game.

use leptos::prelude::*;

use super::board::Stage;
use super::cards::Cards;
use super::game_root::{GameRoot, Layout};
use super::hud::{Hud, Pad};
use super::style_sheet::{CHROME, StyleSheet};
use crate::engine::{LevelUp, Mode, Rules, Setup, Summary};
use crate::i18n::{Language, Strings};
use crate::preferences::{Colours, Theme};
use crate::session::Event;
use crate::state::{SnakeController, StorageKey};

/// A styled, playable game: the board, the score, the banner and the play controls.
///
/// It takes no focus, title, URL, global keys or storage unless a prop asks for it.
///
/// ```
/// use leptos::prelude::*;
/// use leptos_snake::{Mode, SnakeGame, SnakeSettings, Summary};
///
/// #[component]
/// fn NotFound() -> impl IntoView {
///     let report = |result: Summary| leptos::logging::log!("scored {}", result.score);
///     view! {
///         <SnakeGame mode=Mode::Arcade storage_key="not-found" on_game_over=report>
///             <SnakeSettings/>
///         </SnakeGame>
///     }
/// }
/// ```
#[component]
pub fn SnakeGame(
    /// Your own handle on the game. Without one the component makes its own.
    #[prop(optional)]
    controller: Option<SnakeController>,
    /// The mode, `classic` by default. A change begins a new game.
    #[prop(optional, into)]
    mode: MaybeProp<Mode>,
    /// Rules of your own, in place of `mode`. A change begins a new game.
    #[prop(optional, into)]
    rules: MaybeProp<Rules>,
    /// Fixes the food of every game. A change begins a new game.
    #[prop(optional, into)]
    seed: MaybeProp<u64>,
    /// A score to beat, shown beside the player's.
    #[prop(optional, into)]
    target: MaybeProp<u32>,
    /// The colours. By default they follow the page's `color-scheme`.
    #[prop(optional, into)]
    theme: MaybeProp<Theme>,
    /// A player's own colours, as a [`Link`](crate::Link) carries them. They outrank any theme.
    #[prop(optional, into)]
    colours: MaybeProp<Colours>,
    /// The language. By default it follows the page's `lang`.
    #[prop(optional, into)]
    language: MaybeProp<Language>,
    /// A language of your own, in place of `language`.
    #[prop(optional, into)]
    strings: MaybeProp<&'static Strings>,
    /// Whether the snake glides between cells. It does by default.
    #[prop(optional, into)]
    smooth: MaybeProp<bool>,
    /// Whether the snake waits for each key, with every step described to screen readers.
    #[prop(optional, into)]
    step_mode: MaybeProp<bool>,
    /// Whether sound is on until the player says otherwise. It is off by default.
    #[prop(optional, into)]
    sound: MaybeProp<bool>,
    /// Whether losing focus pauses the game. It does by default. Hiding the tab always does.
    #[prop(optional, into)]
    pause_on_blur: MaybeProp<bool>,
    /// Takes focus on mount.
    #[prop(optional)]
    autofocus: bool,
    /// The game is the whole page: it fills the viewport, takes every swipe and speaks the
    /// browser's language.
    #[prop(optional)]
    standalone: bool,
    /// Keeps settings, scores and unfinished games in `localStorage` under this name.
    #[prop(optional, into)]
    storage_key: Option<StorageKey>,
    /// The address of a page that opens [`Link`](crate::Link)s. Parts offer links only with it.
    #[prop(optional, into)]
    link_base: Option<String>,
    /// A new game began to run.
    #[prop(optional, into)]
    on_start: Option<Callback<()>>,
    /// The snake ate, bringing the score to this.
    #[prop(optional, into)]
    on_food: Option<Callback<u32>>,
    /// A new level began.
    #[prop(optional, into)]
    on_level_up: Option<Callback<LevelUp>>,
    /// The game paused.
    #[prop(optional, into)]
    on_pause: Option<Callback<()>>,
    /// The game was lost.
    #[prop(optional, into)]
    on_game_over: Option<Callback<Summary>>,
    /// The game was won.
    #[prop(optional, into)]
    on_win: Option<Callback<Summary>>,
    /// More buttons for the card at the end of a game, such as [`SnakeShare`](crate::SnakeShare).
    #[prop(optional, into)]
    result_actions: ViewFn,
    /// Parts for the bar under the board, such as [`SnakeSettings`](crate::SnakeSettings).
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let rules = Signal::derive(move || rules.get().or(mode.get().map(Mode::rules)));
    let game = use_controller(controller, rules, seed);
    if autofocus {
        game.focus();
    }
    let run_callbacks = move |event: &Event| match event {
        Event::Started => call(on_start, &()),
        Event::Ate(score) => call(on_food, score),
        Event::LevelUp(level_up) => call(on_level_up, level_up),
        Event::Paused => call(on_pause, &()),
        Event::Over(summary) => call(on_game_over, summary),
        Event::Won(summary) => call(on_win, summary),
        _ => {}
    };
    view! {
        <GameRoot
            game target theme colours language strings smooth step_mode sound pause_on_blur storage_key link_base
            layout=if standalone { Layout::Page } else { Layout::Game }
            host_sets_rules=rules.get_untracked().is_some()
        >
            // Saving has subscribed by now, so a result is stored even if a callback unmounts the game.
            {game.subscribe(run_callbacks)}
            <StyleSheet css=CHROME/>
            <Hud/>
            <Stage>
                <Cards result_actions/>
            </Stage>
            {children.map(|children| view! { <div class="snake-tools">{children()}</div> })}
            <Pad/>
        </GameRoot>
    }
}

/// The host's controller or a new one, kept in step with the rules and seed that the props ask for.
fn use_controller(
    given: Option<SnakeController>,
    rules: Signal<Option<Rules>>,
    seed: MaybeProp<u64>,
) -> SnakeController {
    let (mut old_rules, mut old_seed) = (rules.get_untracked(), seed.get_untracked());
    let game =
        given.unwrap_or_else(|| SnakeController::new(Setup { seed: old_seed, ..old_rules.unwrap_or_default().into() }));
    game.amend_setup(old_rules, old_seed.map(Some));
    Effect::new(move |_| {
        let (rules, seed) = (rules.get(), seed.get());
        // Only what changed, so that rules which the player picked outlast a new seed.
        game.amend_setup(rules.filter(|_| rules != old_rules), (seed != old_seed).then_some(seed));
        (old_rules, old_seed) = (rules, seed);
    });
    game
}

fn call<T: Clone + 'static>(callback: Option<Callback<T>>, value: &T) {
    if let Some(callback) = callback {
        callback.try_run(value.clone());
    }
}
