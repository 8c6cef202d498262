//! The standalone page, built on the public API alone.

mod address;

use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title, provide_meta_context};
use leptos_snake::{
    Driver, Link, Notice, Record, SnakeAutopilot, SnakeContext, SnakeController, SnakeGame, SnakeHelp, SnakeModePicker,
    SnakeReplay, SnakeScores, SnakeSettings, SnakeShare, StorageKey,
};

#[component]
pub fn Page() -> impl IntoView {
    provide_meta_context();
    let Link { setup, replay, target, theme, language, smooth, step_mode, autopilot, notices, .. } = address::read();
    let controller = SnakeController::new(setup.clone().unwrap_or_default());
    let is_from_a_link = setup.is_some() || autopilot;
    let storage_key = match StorageKey::from("page") {
        key if autopilot => key.for_demo(),
        key if is_from_a_link => key.for_link(),
        key => key,
    };
    if let Some(replay) = replay {
        controller.watch(Record::clone(&replay.record));
        controller.play();
    }
    let left_the_link = address::follow(controller, is_from_a_link);
    let target = Signal::derive(move || target.filter(|_| !left_the_link.get()));
    view! {
        <SnakeGame
            controller theme language smooth step_mode target storage_key
            standalone=true
            autofocus=true
            sound=true
            link_base=address::base()
            result_actions=|| view! { <SnakeShare/> }
        >
            <Head notices/>
            <Show
                when=move || controller.driver().get() == Driver::Replay
                fallback=move || view! { <Tools autopilot is_from_a_link/> }
            >
                <SnakeReplay/>
                <OwnGameLink/>
            </Show>
        </SnakeGame>
    }
}

/// The title, description and language, which follow the game's.
#[component]
fn Head(notices: Vec<Notice>) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    notices.into_iter().for_each(|notice| context.notify(notice));
    view! {
        <Html attr:lang=move || context.strings().tag/>
        <Title text=move || context.strings().title/>
        <Meta name="description" content=move || context.strings().description/>
        <h1 class="snake-unseen">{move || context.strings().title}</h1>
    }
}

#[component]
fn Tools(autopilot: bool, is_from_a_link: bool) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    view! {
        <SnakeModePicker/>
        <SnakeAutopilot autostart=autopilot/>
        <SnakeScores>
            <div class="snake-actions">
                <a class="snake-button" href=address::daily()>{move || context.strings().daily}</a>
                {is_from_a_link.then(|| view! { <OwnGameLink/> })}
            </div>
        </SnakeScores>
        <SnakeHelp/>
        <SnakeSettings/>
    }
}

#[component]
fn OwnGameLink() -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    view! { <a class="snake-button" href=address::base()>{move || context.strings().own_game}</a> }
}
