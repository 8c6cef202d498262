//! The grid alone.

use leptos::prelude::*;

use super::board::Stage;
use super::game_root::{GameRoot, Layout};
use crate::engine::Setup;
use crate::i18n::{Language, Strings};
use crate::preferences::Theme;
use crate::state::{SnakeController, StorageKey};

/// The grid alone, styled and steerable, for a host that draws its own score and buttons.
///
/// ```
/// use leptos::prelude::*;
/// use leptos_snake::{Mode, SnakeBoard, SnakeController, Theme};
///
/// #[component]
/// fn Phone() -> impl IntoView {
///     let game = SnakeController::new(Mode::Retro);
///     view! { <SnakeBoard controller=game theme=Theme::Lcd/> <p>{game.score()}</p> }
/// }
/// ```
#[component]
pub fn SnakeBoard(
    /// The game to show. Without one it plays `classic`.
    #[prop(optional)]
    controller: Option<SnakeController>,
    /// The colours. By default they follow the page's `color-scheme`.
    #[prop(optional, into)]
    theme: MaybeProp<Theme>,
    /// The language that screen readers hear. By default it follows the page's `lang`.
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
    /// Keeps settings, scores and unfinished games in `localStorage` under this name.
    #[prop(optional, into)]
    storage_key: Option<StorageKey>,
    /// Parts with nothing to show, such as [`SnakeAttract`](crate::SnakeAttract).
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let game = controller.unwrap_or_else(|| SnakeController::new(Setup::default()));
    view! {
        <GameRoot
            game theme language strings smooth step_mode sound pause_on_blur storage_key
            layout=Layout::Board
            host_sets_rules=controller.is_some()
        >
            <Stage/>
            {children.map(|children| children())}
        </GameRoot>
    }
}
