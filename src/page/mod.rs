//! The standalone page, built on the public API alone.

mod address;
mod score_copy;
mod tools;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::{Html, Meta, Title, provide_meta_context};
use leptos_snake::{
    Driver, Language, Link, Notice, Record, SnakeContext, SnakeController, SnakeGame, SnakeReplay, SnakeShare,
    StorageKey,
};

use address::FollowAddress;
use score_copy::ScoreCopy;
use tools::{OwnGameLink, Tools};

/// Reads the address, which takes a moment if it holds a long replay, and then shows its game.
#[component]
pub fn Site() -> impl IntoView {
    provide_meta_context();
    let (link, percent) = (RwSignal::new(None), RwSignal::new(None));
    spawn_local(async move { link.set(Some(address::read(move |done| percent.set(Some(done))).await)) });
    move || match link.get() {
        Some(link) => view! { <Page link/> }.into_any(),
        None => percent.get().map(|percent| view! { <Opening percent/> }).into_any(),
    }
}

#[component]
fn Opening(percent: u32) -> impl IntoView {
    let language: Language = window().navigator().language().and_then(|tag| tag.parse().ok()).unwrap_or_default();
    view! {
        <label id="loading" lang=language.strings().tag>
            {language.strings().opening_replay}
            <progress max="100" value=percent></progress>
        </label>
    }
}

#[component]
fn Page(link: Link) -> impl IntoView {
    let Link { setup, replay, target, theme, language, colours, smooth, step_mode, autopilot, notices, .. } = link;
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
    // The target stands only for a game with the link's food, played at the link's speed throughout.
    let target = Signal::derive(move || {
        let is_the_links = |setup: &_| controller.setup().as_ref() == Some(setup);
        target.filter(|_| {
            setup.as_ref().is_some_and(|setup| is_the_links(setup) && controller.scored_rules().get() == setup.rules())
        })
    });
    view! {
        <SnakeGame
            controller theme language colours smooth step_mode target storage_key
            standalone=true
            autofocus=true
            sound=true
            link_base=address::base()
            result_actions=|| view! { <SnakeShare/> }
        >
            <Head notices/>
            <FollowAddress is_from_a_link/>
            <ScoreCopy/>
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
