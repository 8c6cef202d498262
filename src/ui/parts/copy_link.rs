//! A button that copies a link, and shows it for when the clipboard is out of reach.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::fields::Input;
use crate::browser::clipboard;
use crate::ui::SnakeContext;
use crate::ui::button::Button;
use crate::ui::context::Text;
use crate::ui::when::When;

/// `link` makes the link from the host's `link_base`. With no base there is nothing to show.
#[component]
pub(super) fn CopyLink(cx: SnakeContext, label: Text, link: Callback<String, Option<String>>) -> impl IntoView {
    let (shown, copied) = (RwSignal::new(String::new()), RwSignal::new(false));
    let copy = move || {
        if let Some(text) = cx.link_base.get_value().and_then(|base| link.run(base)) {
            spawn_local(async move {
                copied.try_set(clipboard::copy(&text).await);
                shown.try_set(text);
            });
        }
    };
    let outcome = Signal::derive(move || {
        let words = cx.strings();
        match (shown.read().is_empty(), copied.get()) {
            (true, _) => "",
            (false, true) => words.copied,
            (false, false) => words.copy_by_hand,
        }
        .to_owned()
    });
    let show = Callback::new(move |input: HtmlInputElement| {
        input.set_read_only(true);
        input.set_value(&shown.read());
    });
    cx.link_base.get_value().map(|_| {
        view! {
            <Button label on_press=copy/>
            <div class="snake-link" aria-live="polite">
                <When is=Signal::derive(move || !shown.read().is_empty())>
                    <Input label=outcome kind="url" show read=show/>
                </When>
            </div>
        }
    })
}
