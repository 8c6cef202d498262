//! The player's own choices.

use serde::{Deserialize, Serialize};

use super::Saves;
use crate::engine::Rules;
use crate::i18n::Language;
use crate::preferences::{Preferences, Theme};
use crate::replay::envelope::Kind;
use crate::replay::wire::{WireRules, from_code};

const NAME: &str = "settings";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub rules: Option<Rules>,
    pub preferences: Preferences,
}

/// Frozen as version 1.
#[derive(Serialize, Deserialize)]
struct WireSettings {
    rules: Option<WireRules>,
    theme: Option<u8>,
    language: Option<u8>,
    /// Gliding, sound, two-key steering, step mode and the pad.
    switches: [Option<bool>; 5],
    colours: [Option<u32>; 3],
}

impl Saves {
    pub(crate) fn settings(&mut self) -> Settings {
        self.read(NAME, Kind::Settings, from_wire).1
    }

    pub(crate) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let (key, mut settings) = self.read(NAME, Kind::Settings, from_wire);
        change(&mut settings);
        self.write(key, Kind::Settings, &to_wire(settings));
    }
}

fn to_wire(Settings { rules, preferences }: Settings) -> WireSettings {
    let Preferences { theme, language, smooth, sound, two_keys, step_mode, pad, colours } = preferences;
    WireSettings {
        rules: rules.as_ref().map(WireRules::new),
        theme: theme.map(|theme| theme as u8),
        language: language.map(|language| language as u8),
        switches: [smooth, sound, two_keys, step_mode, pad],
        colours,
    }
}

fn from_wire(wire: WireSettings) -> Option<Settings> {
    /// Absent is fine, but a value that cannot be read spoils the whole.
    fn optional<Wire, T>(wire: Option<Wire>, read: impl FnOnce(Wire) -> Option<T>) -> Option<Option<T>> {
        wire.map_or(Some(None), |wire| read(wire).map(Some))
    }
    let [smooth, sound, two_keys, step_mode, pad] = wire.switches;
    let theme = optional(wire.theme, |code| from_code(&Theme::ALL, code))?;
    let language = optional(wire.language, |code| from_code(&Language::ALL, code))?;
    Some(Settings {
        rules: optional(wire.rules, |rules| rules.rules())?,
        preferences: Preferences { theme, language, smooth, sound, two_keys, step_mode, pad, colours: wire.colours },
    })
}
