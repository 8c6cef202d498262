//! Attract mode.

use leptos::prelude::*;

use crate::autopilot::Autopilot;
use crate::browser::effect::effect;
use crate::browser::viewport;
use crate::session::{Event, Session};
use crate::ui::SnakeContext;

/// How long a finished board stays up.
const LINGER_MS: u32 = 3_000;

/// Makes the game play itself again and again until a visitor takes over, which begins a game of
/// their own. It rests while hidden or off screen and under reduced motion, and it leaves a saved
/// game alone.
///
/// ```
/// # use leptos::prelude::*;
/// # use leptos_snake::*;
/// # fn page() -> impl IntoView {
/// view! { <SnakeGame><SnakeAttract/></SnakeGame> }
/// # }
/// ```
#[component]
pub fn SnakeAttract() -> impl IntoView {
    if let Some(cx) = super::find_game() {
        attract(cx);
    }
}

fn attract(cx: SnakeContext) {
    let (game, seen, visited) = (cx.game, viewport::is_seen(move || cx.root.get()), RwSignal::new(false));
    // Straight to the session: a command is how a visitor is recognised.
    let fly = move |afresh: bool| {
        cx.attracting.set_value(true);
        game.change(|session| session.demonstrate(Box::new(Autopilot::new()), afresh));
    };
    let give_way = move || {
        visited.try_set(true);
        if cx.is_attracting() {
            game.change(Session::new_game);
            cx.attracting.try_set_value(false);
        }
    };
    effect(move |_| {
        let is_a_players = !cx.is_attracting() && game.peek(Session::is_in_progress) != Some(false);
        if visited.get() || is_a_players {
            return;
        }
        if seen.get() && !cx.options().less_motion {
            fly(game.now().ending.is_some());
        } else if cx.is_attracting() {
            game.change(Session::pause);
        }
    });
    let may_go_again = move || cx.is_attracting() && seen.get() && !cx.options().less_motion;
    game.every(LINGER_MS, move |now| now.ending.is_some() && may_go_again(), move || fly(true));
    game.subscribe(move |event| {
        if let Event::Commanded(command) = *event {
            let was_attracting = cx.is_attracting();
            give_way();
            // The command was meant for the visitor's own game, which has only now been dealt.
            if was_attracting {
                game.dispatch(command);
            }
        }
    });
    on_cleanup(give_way);
}
