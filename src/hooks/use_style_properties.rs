//! Numbers that the style sheets need.

use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;

use crate::preferences::hex;
use crate::state::{Choices, SnakeController};

/// In the order of `Preferences::colours`.
const COLOUR_PROPERTIES: [&str; 3] = ["--snake-own-body", "--snake-own-food", "--snake-own-board"];

/// Sets custom properties on the root. With `style:` a server would write a `style` attribute, which
/// a strict Content-Security-Policy forbids.
pub(crate) fn use_style_properties(game: SnakeController, choices: Choices, root: NodeRef<Div>) {
    let pixel_ratio = use_device_pixel_ratio();
    Effect::new(move |_| {
        let Some(root) = root.get() else { return };
        // An empty value removes the property, and an unchanged one costs nothing.
        let set = |name: &str, value: String| _ = web_sys::HtmlElement::style(&root).set_property(name, &value);
        let board = game.rules().get().board();
        set("--snake-columns", board.width().to_string());
        set("--snake-rows", board.height().to_string());
        let millionths = (pixel_ratio.get() * 1e6).round() as u32;
        set("--snake-pixel", format!("calc(1e6px / {millionths})"));
        set("--snake-whole", whole_pixels(millionths));
        for (name, colour) in COLOUR_PROPERTIES.into_iter().zip(choices.in_force.get().colours) {
            set(name, colour.map(hex).unwrap_or_default());
        }
    });
}

/// The least length that is whole in both CSS pixels and device pixels, or else one device pixel.
fn whole_pixels(ratio_in_millionths: u32) -> String {
    let whole = (1..=8).find(|pixels| (pixels * ratio_in_millionths).is_multiple_of(1_000_000));
    whole.map_or("var(--snake-pixel)".into(), |pixels| format!("{pixels}px"))
}
