//! The address that a game's links lead to.

use leptos::prelude::*;
use web_sys::Url;

/// The host's `link_base` with no fragment. Parts offer links only where there is one.
#[derive(Clone, Copy)]
pub(crate) struct LinkBase(pub ReadSignal<Option<String>>);

/// In a browser it becomes a whole address, since a link may be pasted anywhere.
pub(crate) fn use_link_base(link_base: Option<String>) -> LinkBase {
    let given = link_base.and_then(|address| address.split('#').next().map(str::to_owned));
    let (address, set_address) = signal(given.clone());
    Effect::new(move |_| {
        let whole = Url::new_with_base(given.as_ref()?, &document().base_uri().ok()??).ok()?;
        set_address.try_set(Some(whole.href()))
    });
    LinkBase(address)
}
