//! Numbers that the style sheets need. They are set as properties, since a strict
//! Content-Security-Policy forbids a rendered `style` attribute.

use gloo_events::EventListener;
use leptos::prelude::*;

use super::SnakeContext;
use crate::browser::effect::effect;
use crate::engine::Board;

const COLOUR_PROPERTIES: [&str; 3] = ["--snake-body", "--snake-food", "--snake-board"];
/// A change restyles every cell, so a pace that creeps by 1 ms changes the glide in steps.
const GLIDE_STEP_MS: u32 = 5;

/// The board's size for a page that has not hydrated yet.
pub(super) fn size_rule(board: Board) -> String {
    let (width, height) = (board.width(), board.height());
    format!(".snake-game[data-size=\"{width}x{height}\"]{{--snake-columns:{width};--snake-rows:{height}}}")
}

pub(super) fn keep_properties(cx: SnakeContext) {
    let resized = ArcTrigger::new();
    let on_resize = resized.clone();
    effect(move |_| {
        let resized = on_resize.clone();
        EventListener::new(&window(), "resize", move |_| resized.notify())
    });
    effect(move |_| {
        resized.track();
        let style = web_sys::HtmlElement::style(&cx.root.get()?);
        // An empty value removes the property, and an unchanged one costs nothing.
        let set = |name: &str, value: String| drop(style.set_property(name, &value));
        let readout = cx.game.readout();
        let glide = readout.move_lasts / GLIDE_STEP_MS * GLIDE_STEP_MS;
        set("--snake-columns", readout.rules.board().width().to_string());
        set("--snake-rows", readout.rules.board().height().to_string());
        set("--snake-glide", format!("{glide}ms"));
        let millionths = (window().device_pixel_ratio() * 1e6).round() as u32;
        let whole_in_both = (1..=8).find(|pixels| (pixels * millionths).is_multiple_of(1_000_000));
        set("--snake-pixel", format!("calc(1e6px / {millionths})"));
        set("--snake-whole", whole_in_both.map_or("var(--snake-pixel)".into(), |pixels| format!("{pixels}px")));
        for (name, colour) in COLOUR_PROPERTIES.into_iter().zip(cx.preferences().colours) {
            set(name, colour.map(hex).unwrap_or_default());
        }
        Some(())
    });
}

pub(super) fn hex(colour: u32) -> String {
    format!("#{colour:06x}")
}
