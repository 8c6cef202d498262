//! Modal dialogs, on the browser's own `<dialog>`.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::browser::effect::effect;
use crate::ui::button::{button, icon_button, primary_button};
use crate::ui::live::Live;
use crate::ui::markup::{ElementRef, Markup, div, group, p, tag, when};
use crate::ui::texts::Word;
use crate::ui::{SnakeContext, icons};

/// A button that opens a sheet beside the board.
pub(super) fn panel(cx: SnakeContext, icon: &'static str, title: Word, content: Live<Markup>) -> Markup {
    let open = RwSignal::new(false);
    group().child(icon_button(icon.into(), cx.word(title)).on_click(move || open.set(true))).child(dialog(
        cx,
        "snake-dialog snake-sheet",
        open,
        title,
        content,
    ))
}

#[derive(Clone, Copy)]
pub(super) struct Question {
    pub title: Word,
    pub detail: Word,
    pub no: Word,
    pub yes: Word,
}

/// Asks before something is thrown away.
pub(super) fn confirm(cx: SnakeContext, open: RwSignal<bool>, question: Question, on_yes: Callback<()>) -> Markup {
    let content = Live::new(move || {
        let no = button(cx.word(question.no)).on_click(move || open.set(false));
        let yes = primary_button(cx.word(question.yes)).on_click(move || {
            open.set(false);
            on_yes.run(());
        });
        group().child(p("snake-text").text(cx.word(question.detail))).child(div("snake-actions").child(no).child(yes))
    });
    dialog(cx, "snake-dialog", open, question.title, content)
}

/// Opening it pauses the game. Its content exists only while it is open.
fn dialog(cx: SnakeContext, class: &'static str, open: RwSignal<bool>, title: Word, content: Live<Markup>) -> Markup {
    let element = ElementRef::new();
    effect(move |_| {
        let dialog: HtmlDialogElement = element.get()?.unchecked_into();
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
    let head = div("snake-dialog-head")
        .child(tag("h2", "snake-title").text(cx.word(title)))
        .child(icon_button(icons::CLOSE.into(), cx.word(|words| words.close)).on_click(close));
    tag("dialog", class)
        .node_ref(element)
        .attr("aria-label", cx.word(title))
        .on(ev::close, move |_| close())
        .on(ev::click, move |event| {
            let is_on_backdrop = event.target() == event.current_target();
            if is_on_backdrop {
                close();
            }
        })
        .child(div("snake-dialog-body").child(head).child(when(Live::new(move || open.get()), move || content.get())))
}
