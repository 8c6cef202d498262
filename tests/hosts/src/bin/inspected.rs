//! Every part, beside the engine's own board as text, so that a soak test can compare the two.

use leptos::prelude::*;
use leptos_snake::*;

fn main() {
    mount_to_body(|| {
        let controller = SnakeController::new(Mode::Classic);
        view! {
            <SnakeGame
                controller standalone=true autofocus=true sound=true storage_key="inspected" link_base="/"
                result_actions=|| view! { <SnakeShare/> }
            >
                <SnakeModePicker/> <SnakeAutopilot/> <SnakeScores/> <SnakeHelp/> <SnakeSettings/>
            </SnakeGame>
            <pre id="engine" hidden>{move || controller.with_scene(Scene::to_string)}</pre>
        }
    });
}
