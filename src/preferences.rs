//! How a game looks, sounds and is steered. None of it changes the rules.

use std::fmt;
use std::str::FromStr;

use crate::i18n::Language;
use crate::names::display_and_parse_by_name;

/// A set of colours. A host's own `--snake-*` values win over it, unless the player picked it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Light or dark, following the page's `color-scheme`.
    #[default]
    Auto,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
    /// Bright on black.
    Contrast,
    /// The grey-green screen of an old phone.
    Lcd,
    /// Each mode's own palette.
    Original,
}

impl Theme {
    /// Every theme, the default first.
    pub const ALL: [Self; 6] = [Self::Auto, Self::Light, Self::Dark, Self::Contrast, Self::Lcd, Self::Original];

    /// The name used in links and in `data-theme`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Contrast => "contrast",
            Self::Lcd => "lcd",
            Self::Original => "original",
        }
    }
}

display_and_parse_by_name!(Theme);

/// The snake's colour and markings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Skin {
    #[default]
    Grass,
    Coral,
    Ocean,
    Tiger,
}

impl Skin {
    pub(crate) const ALL: [Self; 4] = [Self::Grass, Self::Coral, Self::Ocean, Self::Tiger];

    /// The name that `skins.css` draws.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Grass => "grass",
            Self::Coral => "coral",
            Self::Ocean => "ocean",
            Self::Tiger => "tiger",
        }
    }
}

/// What the food looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Food {
    #[default]
    Apple,
    Orange,
    Grapes,
    Doughnut,
}

impl Food {
    pub(crate) const ALL: [Self; 4] = [Self::Apple, Self::Orange, Self::Grapes, Self::Doughnut];

    /// The name that `skins.css` draws.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Apple => "apple",
            Self::Orange => "orange",
            Self::Grapes => "grapes",
            Self::Doughnut => "doughnut",
        }
    }
}

/// `None` is "no opinion", which lets a player's choices and a host's be layered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub smooth: Option<bool>,
    pub sound: Option<bool>,
    pub two_keys: Option<bool>,
    pub step_mode: Option<bool>,
    pub pad: Option<bool>,
    pub skin: Option<Skin>,
    pub food: Option<Food>,
    /// The snake, the food and the board, as 0xRRGGBB.
    pub colours: [Option<u32>; 3],
}

impl Preferences {
    pub(crate) fn or(self, fallback: Self) -> Self {
        Self {
            theme: self.theme.or(fallback.theme),
            language: self.language.or(fallback.language),
            smooth: self.smooth.or(fallback.smooth),
            sound: self.sound.or(fallback.sound),
            two_keys: self.two_keys.or(fallback.two_keys),
            step_mode: self.step_mode.or(fallback.step_mode),
            pad: self.pad.or(fallback.pad),
            skin: self.skin.or(fallback.skin),
            food: self.food.or(fallback.food),
            colours: [0, 1, 2].map(|part| self.colours[part].or(fallback.colours[part])),
        }
    }
}

/// A colour as CSS and `<input type="color">` write it.
pub(crate) fn hex(colour: u32) -> String {
    format!("#{colour:06x}")
}

/// A player's own colours for the snake, the food and the board.
///
/// ```
/// let colours: leptos_snake::Colours = "#112233,,FFFFFF".parse()?;
/// assert_eq!(colours.to_string(), "112233,,ffffff");
/// # Ok::<(), leptos_snake::BadColours>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colours(pub(crate) [Option<u32>; 3]);

/// A text that is not a list of [`Colours`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected up to three colours of six hex digits each, with commas between them")]
pub struct BadColours;

impl fmt::Display for Colours {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.0.map(|colour| colour.map(|colour| format!("{colour:06x}")).unwrap_or_default());
        out.pad(parts.join(",").trim_end_matches(','))
    }
}

impl FromStr for Colours {
    type Err = BadColours;

    fn from_str(text: &str) -> Result<Self, BadColours> {
        let mut colours = [None; 3];
        for (place, part) in text.split(',').enumerate() {
            *colours.get_mut(place).ok_or(BadColours)? = match part.trim().trim_start_matches('#') {
                "" => None,
                digits if digits.len() == 6 => Some(u32::from_str_radix(digits, 16).or(Err(BadColours))?),
                _ => return Err(BadColours),
            };
        }
        Ok(Self(colours))
    }
}
