//! A game's dealings with the browser, one hook a file. Each lets go of what it holds when its
//! owner is cleaned up, and does nothing on a server.

mod use_auto_pause;
mod use_focus_return;
mod use_gamepads;
mod use_keyboard;
mod use_link_base;
mod use_page_language;
mod use_reduced_motion;
mod use_saves;
mod use_sound;
mod use_strings;
mod use_style_properties;
mod use_swipe;

pub(crate) use use_auto_pause::use_auto_pause;
pub(crate) use use_focus_return::use_focus_return;
pub(crate) use use_gamepads::use_gamepads;
pub(crate) use use_keyboard::use_keyboard;
pub(crate) use use_link_base::use_link_base;
pub(crate) use use_reduced_motion::use_reduced_motion;
pub(crate) use use_saves::use_saves;
pub(crate) use use_sound::use_sound;
pub(crate) use use_strings::{use_decimal_mark, use_strings};
pub(crate) use use_style_properties::use_style_properties;
pub(crate) use use_swipe::use_swipe;

/// Whatever a host might use as a button.
const BUTTONS: &str = "button, [role=button], input[type=button]";
