use leptos::prelude::*;
use leptos_snake::SnakeBoard;

fn main() {
    mount_to_body(|| {
        let clicks = RwSignal::new(0);
        view! { <button on:click=move |_| *clicks.write() += 1>{clicks}</button> <SnakeBoard/> }
    });
}
