//! The choices in force, out of the host's and the player's.

use crate::i18n::{Language, Strings};
use crate::preferences::Preferences;

/// What the host's props ask for.
#[derive(Clone, Copy, Default)]
pub(super) struct Props {
    pub preferences: Preferences,
    pub strings: Option<&'static Strings>,
    pub target: Option<u32>,
    /// Unlike the preferences, it gives way to what the player chose in an earlier visit.
    pub sound: Option<bool>,
    pub pause_on_blur: Option<bool>,
}

/// What the player, the page and the browser ask for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Wishes {
    /// In this visit, which outranks the host.
    pub chosen: Preferences,
    /// In any visit, which the host outranks.
    pub remembered: Preferences,
    pub ambient_language: Language,
    pub less_motion: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub preferences: Preferences,
    pub words: &'static Strings,
    pub target: Option<u32>,
    pub sound: bool,
    pub pause_on_blur: bool,
    pub less_motion: bool,
}

impl Options {
    pub(super) fn new(props: Props, wishes: Wishes) -> Self {
        let preferences = wishes.chosen.or(props.preferences).or(wishes.remembered);
        let built_in = preferences.language.unwrap_or(wishes.ambient_language).strings();
        Self {
            preferences,
            words: props.strings.filter(|_| wishes.chosen.language.is_none()).unwrap_or(built_in),
            target: props.target,
            sound: preferences.sound.or(props.sound) == Some(true),
            pause_on_blur: props.pause_on_blur != Some(false),
            less_motion: wishes.less_motion,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Props::default(), Wishes::default())
    }
}
