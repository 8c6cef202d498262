//! Modal dialogs, on the browser's own `<dialog>`.

use leptos::html;
use leptos::prelude::*;

use super::{Button, IconButton, icons};
use crate::state::SnakeContext;

/// A button that opens a sheet beside the board.
#[component]
pub(crate) fn Panel(
    icon: &'static str,
    #[prop(into)] title: Signal<&'static str>,
    /// For closing it from inside.
    #[prop(optional)]
    open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <IconButton icon label=title on:click=move |_| open.set(true)/>
        <Dialog class="snake-dialog snake-sheet" open title children/>
    }
}

/// Asks before something is thrown away.
#[component]
pub(crate) fn Confirm(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<&'static str>,
    #[prop(into)] detail: Signal<&'static str>,
    #[prop(into)] no: Signal<&'static str>,
    #[prop(into)] yes: Signal<&'static str>,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let agree = move |_| {
        open.set(false);
        on_yes.run(());
    };
    view! {
        <Dialog class="snake-dialog" open title>
            <p class="snake-text">{detail}</p>
            <div class="snake-actions">
                <Button label=no on:click=move |_| open.set(false)/>
                <Button label=yes primary=true on:click=agree/>
            </div>
        </Dialog>
    }
}

/// Opening it pauses the game. Its children exist only while it is open.
#[component]
fn Dialog(
    class: &'static str,
    open: RwSignal<bool>,
    title: Signal<&'static str>,
    children: ChildrenFn,
) -> impl IntoView {
    let context = expect_context::<SnakeContext>();
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move |_| {
        let Some(dialog) = dialog.get() else { return };
        if open.get() {
            context.game.interrupt();
            // Closing returns focus to where it is now.
            context.focus.take_after_a_pointer();
            let _ = dialog.show_modal();
        } else {
            dialog.close();
        }
    });
    let close = move || _ = open.try_set(false);
    view! {
        <dialog
            class=class
            node_ref=dialog
            aria-label=title
            on:close=move |_: leptos::ev::Event| close()
            on:click=move |click| {
                let is_on_the_backdrop = click.target() == click.current_target();
                if is_on_the_backdrop {
                    close();
                }
            }
        >
            <div class="snake-dialog-body">
                <div class="snake-dialog-head">
                    <h2 class="snake-title">{title}</h2>
                    <IconButton icon=icons::CLOSE label=move || context.strings().close on:click=move |_| close()/>
                </div>
                <Show when=move || open.get()>{children()}</Show>
            </div>
        </dialog>
    }
}
