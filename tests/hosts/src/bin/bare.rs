use leptos::prelude::*;

fn main() {
    mount_to_body(|| {
        let clicks = RwSignal::new(0);
        view! { <button on:click=move |_| *clicks.write() += 1>{clicks}</button>  }
    });
}
