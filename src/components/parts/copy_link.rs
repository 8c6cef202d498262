//! A button that copies a link, and shows it for when the clipboard is out of reach.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clipboard;
use crate::components::widgets::Button;
use crate::state::SnakeContext;

/// `make_link` is given the host's `link_base`. With no base there is nothing to show.
#[component]
pub(super) fn CopyLink(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] make_link: Callback<String, Option<String>>,
) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let SnakeContext { game, choices, link_base: base, .. } = context;
    let (link, was_copied) = (RwSignal::new(None::<String>), RwSignal::new(false));
    // A link stands for the game and the colours as they were when it was copied.
    let subject =
        Memo::new(move |_| (game.game_number().get(), game.rules().get(), game.length().get(), choices.in_force.get()));
    Effect::watch(move || subject.get(), move |_, _, _| link.set(None), false);
    let copy = move |_| {
        if let Some(text) = base.get().and_then(|base| make_link.run(base)) {
            spawn_local(async move {
                was_copied.try_set(clipboard::copy(&text).await);
                link.try_set(Some(text));
            });
        }
    };
    let outcome = move || if was_copied.get() { context.strings().copied } else { context.strings().copy_by_hand };
    base.read_untracked().is_some().then(|| {
        view! {
            <Button label on:click=copy/>
            <div class="snake-link" aria-live="polite">
                <Show when=move || link.read().is_some()>
                    <label class="snake-field">
                        <span class="snake-label">{outcome}</span>
                        <input class="snake-input" type="url" readonly value=move || link.get().unwrap_or_default()/>
                    </label>
                </Show>
            </div>
        }
    })
}
