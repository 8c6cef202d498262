//! Rendering on a server, where any call to the browser would panic.
#![cfg(all(feature = "ssr", not(target_arch = "wasm32")))]

use leptos::prelude::*;
use leptos_snake::*;

#[component]
fn StartAtOnce() -> impl IntoView {
    SnakeContext::find().unwrap().controller().turn(Direction::Down);
}

#[test]
fn a_game_with_every_part_renders_a_real_board() {
    let html = Owner::new().with(|| {
        view! {
            <SnakeGame mode=Mode::Arcade language=Language::SimplifiedChinese storage_key="site" link_base="/" sound=true>
                <SnakeModePicker/> <SnakeSettings/> <SnakeHelp/> <SnakeScores/> <SnakeShare/> <SnakeReplay/>
                <SnakeAutopilot autostart=true/> <SnakeAttract/> <StartAtOnce/>
            </SnakeGame>
        }
        .to_html()
    });
    assert_eq!(html.matches("class=\"snake-cell").count(), 18 * 16);
    assert_eq!(html.matches("class=\"snake-cell is-snake").count(), 4);
    assert!(html.contains("aria-label=\"贪吃蛇\"") && !html.contains(" style="));
}
