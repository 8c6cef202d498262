//! The player's own choices.

use serde::{Deserialize, Serialize};

use super::documents::Document;
use super::{Saves, version_1};
use crate::engine::Rules;
use crate::format::{FormatError, Kind, WireRules, from_bytes, from_code, to_bytes};
use crate::i18n::Language;
use crate::preferences::{Food, Preferences, Skin, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub rules: Option<Rules>,
    pub preferences: Preferences,
}

/// Version 2 is a list of the settings that were chosen. A new one goes at the end of this enum.
#[derive(Serialize, Deserialize)]
enum WireSetting {
    Rules(WireRules),
    Theme(u8),
    Language(u8),
    Smooth(bool),
    Sound(bool),
    TwoKeys(bool),
    StepMode(bool),
    Pad(bool),
    Colours([Option<u32>; 3]),
    Skin(u8),
    Food(u8),
}

impl Document for Settings {
    const NAME: &str = "settings";
    const KIND: Kind = Kind::new(b'S', 2);

    fn from_body(version: u8, body: &[u8]) -> Result<Self, FormatError> {
        if version == 1 {
            return version_1::settings(body);
        }
        let (mut rules, mut chosen) = (None, Preferences::default());
        for setting in from_bytes::<Vec<WireSetting>>(body)? {
            match setting {
                WireSetting::Rules(wire) => rules = Some(wire.rules()?),
                WireSetting::Theme(code) => chosen.theme = Some(from_code(&Theme::ALL, code)?),
                WireSetting::Language(code) => chosen.language = Some(from_code(&Language::ALL, code)?),
                WireSetting::Smooth(on) => chosen.smooth = Some(on),
                WireSetting::Sound(on) => chosen.sound = Some(on),
                WireSetting::TwoKeys(on) => chosen.two_keys = Some(on),
                WireSetting::StepMode(on) => chosen.step_mode = Some(on),
                WireSetting::Pad(on) => chosen.pad = Some(on),
                WireSetting::Colours(colours) => chosen.colours = colours,
                WireSetting::Skin(code) => chosen.skin = Some(from_code(&Skin::ALL, code)?),
                WireSetting::Food(code) => chosen.food = Some(from_code(&Food::ALL, code)?),
            }
        }
        Ok(Self { rules, preferences: chosen })
    }

    fn to_body(&self) -> Vec<u8> {
        let Preferences { theme, language, smooth, sound, two_keys, step_mode, pad, skin, food, colours } =
            self.preferences;
        let chosen = [
            self.rules.map(|rules| WireSetting::Rules(WireRules::new(&rules))),
            theme.map(|theme| WireSetting::Theme(theme as u8)),
            language.map(|language| WireSetting::Language(language as u8)),
            smooth.map(WireSetting::Smooth),
            sound.map(WireSetting::Sound),
            two_keys.map(WireSetting::TwoKeys),
            step_mode.map(WireSetting::StepMode),
            pad.map(WireSetting::Pad),
            Some(WireSetting::Colours(colours)),
            skin.map(|skin| WireSetting::Skin(skin as u8)),
            food.map(|food| WireSetting::Food(food as u8)),
        ];
        to_bytes(&chosen.into_iter().flatten().collect::<Vec<_>>())
    }
}

impl Saves {
    pub(crate) fn settings(&mut self) -> Settings {
        self.copies().readable.first().map(|&(_, settings)| settings).unwrap_or_default()
    }

    pub(crate) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let before = self.settings();
        let mut settings = before;
        change(&mut settings);
        if settings != before
            && let (Some(name), Some(text)) = (self.copies::<Settings>().writable, settings.to_text())
        {
            self.set_or_make_room(&name, &text, true);
        }
    }
}
