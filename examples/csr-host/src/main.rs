//! A client-side site with a text field, a router and two games.

use leptos::portal::Portal;
use leptos::prelude::*;
use leptos_router::components::{A, Route, Router, Routes};
use leptos_router::path;
use leptos_snake::{Edges, Mode, SnakeAttract, SnakeBoard, SnakeController, SnakeGame, Summary};

fn main() {
    mount_to_body(|| {
        view! {
            <Router>
                <nav>
                    <A href="/">"Games"</A> " · " <A href="/lobby">"Lobby"</A> " · " <A href="/about">"About"</A>
                </nav>
                <main>
                    <Routes fallback=|| "Not found">
                        <Route path=path!("/") view=Games/>
                        <Route path=path!("/lobby") view=Lobby/>
                        <Route path=path!("/widget") view=Widget/>
                        <Route path=path!("/about") view=|| view! { <p>"No games here."</p> }/>
                        <Route path=path!("/benchmark") view=Benchmark/>
                    </Routes>
                </main>
            </Router>
        }
    });
}

#[component]
fn Games() -> impl IntoView {
    let last_score = RwSignal::new(None);
    let own = SnakeController::new(Mode::Relaxed);
    view! {
        <p><label>"Your name " <input/></label></p>
        <section class="games">
            <section id="first">
                <SnakeGame mode=Mode::Retro on_game_over=move |game: Summary| last_score.set(Some(game.score))/>
                <p>{move || last_score.get().map(|score| format!("Last score: {score}"))}</p>
            </section>
            <section id="second">
                <SnakeBoard controller=own/>
                <p>"Score: " {own.score()} <button on:click=move |_| own.toggle_pause()>"Pause or resume"</button></p>
            </section>
        </section>
    }
}

/// A game that plays itself until a visitor steps in.
#[component]
fn Lobby() -> impl IntoView {
    let rules = Mode::Arcade.builder().width(6).height(4).interval(20).build().ok();
    view! {
        <section class="games">
            <SnakeGame rules storage_key="lobby"><SnakeAttract/></SnakeGame>
        </section>
    }
}

/// A board and its button inside a shadow root.
#[component]
fn Widget() -> impl IntoView {
    let game = SnakeController::new(Mode::Relaxed);
    view! {
        <Portal use_shadow=true>
            <button on:click=move |_| game.toggle_pause()>"Pause or resume"</button>
            <SnakeBoard controller=game/>
        </Portal>
    }
}

/// The game that the standalone page is timed with.
#[component]
fn Benchmark() -> impl IntoView {
    let rules = Mode::Arcade.builder().width(31).height(31).interval(50).edges(Edges::Wrap).build().ok();
    view! { <SnakeGame rules seed=11_u64 smooth=false storage_key="benchmark"/> }
}
