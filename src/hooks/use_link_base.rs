//! The address that a game's links lead to.

use leptos::prelude::*;
use web_sys::Url;

/// `link_base` with no fragment. In a browser it becomes a whole address, since a link may be pasted anywhere.
pub(crate) fn use_link_base(link_base: Option<String>) -> ReadSignal<Option<String>> {
    let given = link_base.and_then(|address| address.split('#').next().map(str::to_owned));
    let (address, set_address) = signal(given.clone());
    Effect::new(move |_| {
        let whole = Url::new_with_base(given.as_ref()?, &document().base_uri().ok()??).ok()?;
        set_address.try_set(Some(whole.href()))
    });
    address
}
