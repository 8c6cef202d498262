//! Thin adapters over browser APIs. Nothing here is reactive, and nothing may be called on a server.

pub(crate) mod audio;
pub(crate) mod clipboard;
pub(crate) mod dom;
pub(crate) mod files;
pub(crate) mod gamepad;
pub(crate) mod intl;
pub(crate) mod sheets;
pub(crate) mod storage;
