//! Modal dialogs, on the browser's own `<dialog>`.

use leptos::html;
use leptos::prelude::*;

use crate::browser::effect::effect;
use crate::ui::button::{Button, IconButton};
use crate::ui::context::Text;
use crate::ui::when::When;
use crate::ui::{SnakeContext, icons};

/// A button that opens a sheet beside the board.
#[component]
pub(super) fn Panel(cx: SnakeContext, icon: &'static str, title: Text, children: ChildrenFn) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <IconButton icon label=title on_press=move || open.set(true)/>
        <Dialog cx open title class="snake-dialog snake-sheet">{children()}</Dialog>
    }
    .into_any()
}

/// Asks before something is thrown away.
#[component]
pub(super) fn Confirm(
    cx: SnakeContext,
    open: RwSignal<bool>,
    title: Text,
    detail: Text,
    no: Text,
    yes: Text,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let agree = move || {
        open.set(false);
        on_yes.run(());
    };
    view! {
        <Dialog cx open title class="snake-dialog">
            <p class="snake-text">{detail}</p>
            <div class="snake-actions">
                <Button label=no on_press=move || open.set(false)/>
                <Button primary=true label=yes on_press=agree/>
            </div>
        </Dialog>
    }
    .into_any()
}

/// Opening it pauses the game. Its content exists only while it is open.
#[component]
fn Dialog(
    cx: SnakeContext,
    open: RwSignal<bool>,
    title: Text,
    class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    effect(move |_| {
        let dialog = dialog.get()?;
        if !open.get() {
            dialog.close();
            return None;
        }
        cx.game.change(|session| session.pause());
        // Closing returns focus to where it is now, which after a pointer should be the game.
        if cx.pointing.get_value() {
            cx.focus();
        }
        dialog.show_modal().ok()
    });
    let close = move || {
        open.try_set(false);
    };
    let close_on_backdrop = move |event: web_sys::MouseEvent| {
        if dialog.get_untracked().is_some_and(|dialog| event.target() == Some(dialog.into())) {
            close();
        }
    };
    view! {
        <dialog class=class node_ref=dialog aria-label=title on:close=move |_: web_sys::Event| close() on:click=close_on_backdrop>
            <div class="snake-dialog-body">
                <div class="snake-dialog-head">
                    <h2 class="snake-title">{title}</h2>
                    <IconButton icon=icons::CLOSE label=cx.word(|words| words.close) on_press=close/>
                </div>
                <When is=open.into()>{children()}</When>
            </div>
        </dialog>
    }
    .into_any()
}
