//! Thin adapters over the browser. Whatever they hold lives in an effect, so it is released on
//! unmount and never exists on a server.

pub(crate) mod audio;
pub(crate) mod clipboard;
pub(crate) mod clock;
pub(crate) mod effect;
pub(crate) mod gamepad;
pub(crate) mod language;
pub(crate) mod manual_clock;
pub(crate) mod sheets;
pub(crate) mod storage;
pub(crate) mod viewport;
