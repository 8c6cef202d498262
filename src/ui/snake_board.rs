//! The grid alone.

use leptos::prelude::*;

use super::SnakeContext;
use super::live::Live;
use super::markup::group;
use super::options::Props;
use super::stage::stage;
use super::surface::surface;
use crate::controller::SnakeController;
use crate::engine::Setup;
use crate::preferences::{Preferences, Theme};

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
    /// Whether the snake glides between cells. It does by default.
    #[prop(optional, into)]
    smooth: MaybeProp<bool>,
    /// Whether the snake waits for each key, with every step described to screen readers.
    #[prop(optional, into)]
    step_mode: MaybeProp<bool>,
    /// Whether losing focus pauses the game. It does by default.
    #[prop(optional, into)]
    pause_on_blur: MaybeProp<bool>,
    /// Parts with nothing to show, such as [`SnakeAttract`](crate::SnakeAttract).
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let game = controller.unwrap_or_else(|| SnakeController::new(Setup::default()));
    let props = Live::new(move || Props {
        preferences: Preferences {
            theme: theme.get(),
            smooth: smooth.get(),
            step_mode: step_mode.get(),
            ..Preferences::default()
        },
        pause_on_blur: pause_on_blur.get(),
        ..Props::default()
    });
    let cx = SnakeContext::new(game, false, None, props);
    surface(cx, "board", move || group().child(stage(cx)).views(children.map(|children| children())))
}
