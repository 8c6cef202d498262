//! The standalone page, built on the public API alone.

mod address;

use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title, provide_meta_context};
use leptos_snake::{
    Link, Notice, Record, SnakeAutopilot, SnakeContext, SnakeController, SnakeGame, SnakeHelp, SnakeModePicker,
    SnakeReplay, SnakeScores, SnakeSettings, SnakeShare, StorageKey, Strings,
};

#[component]
pub fn Page() -> impl IntoView {
    provide_meta_context();
    let Link { setup, replay, target, theme, language, smooth, step_mode, autopilot, notices, .. } = address::read();
    let controller = SnakeController::new(setup.clone().unwrap_or_default());
    let is_a_visit = setup.is_some() || autopilot;
    let storage_key = match StorageKey::from("page") {
        key if autopilot => key.for_demo(),
        key if is_a_visit => key.for_link(),
        key => key,
    };
    let left_the_link = address::follow(controller, is_a_visit);
    let target = Signal::derive(move || target.filter(|_| !left_the_link.get()));
    let is_a_replay = replay.is_some();
    if let Some(replay) = replay {
        controller.watch(Record::clone(&replay.record));
        controller.play();
    }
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
            {if is_a_replay {
                view! { <SnakeReplay/> <Shortcut href=address::base() label=|words| words.own_game/> }.into_any()
            } else {
                view! { <Tools autopilot is_a_visit/> }.into_any()
            }}
        </SnakeGame>
    }
}

/// The title, description and language, which follow the game's.
#[component]
fn Head(notices: Vec<Notice>) -> impl IntoView {
    SnakeContext::find().map(|game| {
        notices.into_iter().for_each(|notice| game.notify(notice));
        view! {
            <Html attr:lang=move || game.strings().tag.to_owned()/>
            <Title text=move || game.strings().title/>
            <Meta name="description" content=move || game.strings().description/>
            <h1 class="snake-unseen">{move || game.strings().title.to_owned()}</h1>
        }
    })
}

/// A list, which shares the game's renderer where one `view!` would compile its own.
#[component]
fn Tools(autopilot: bool, is_a_visit: bool) -> impl IntoView {
    vec![
        view! { <SnakeModePicker/> }.into_any(),
        view! { <SnakeAutopilot autostart=autopilot/> }.into_any(),
        view! { <SnakeScores><OtherGames is_a_visit/></SnakeScores> }.into_any(),
        view! { <SnakeHelp/> }.into_any(),
        view! { <SnakeSettings/> }.into_any(),
    ]
}

#[component]
fn OtherGames(is_a_visit: bool) -> impl IntoView {
    view! {
        <div class="snake-actions">
            <Shortcut href=address::daily() label=|words| words.daily/>
            {is_a_visit.then(|| view! { <Shortcut href=address::base() label=|words| words.own_game/> })}
        </div>
    }
}

#[component]
fn Shortcut(href: String, label: fn(&'static Strings) -> &'static str) -> impl IntoView {
    let link = |game: SnakeContext| {
        view! { <a class="snake-button" href=href>{move || label(game.strings()).to_owned()}</a> }
    };
    SnakeContext::find().map(link).into_any()
}
