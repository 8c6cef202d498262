//! Buttons, dialogs and form fields.

mod button;
mod dialog;
mod fields;
pub(crate) mod icons;

pub(crate) use button::{Button, Icon, IconButton, play_command};
pub(crate) use dialog::{Confirm, Panel};
pub(crate) use fields::{ColourField, Fold, NumberField, Select, Switch};
