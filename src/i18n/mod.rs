//! Every word that the game shows or speaks.

mod notice;
mod simplified;
pub(crate) mod speech;
mod strings;
mod traditional;

pub use notice::Notice;
pub(crate) use notice::{Accepts, Cause};
pub use strings::Strings;

use std::fmt::{Display, Write};

use crate::engine::Mode;

/// A built-in language. For any other, give `<SnakeGame/>` your own [`Strings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `zh-Hans`
    SimplifiedChinese,
    /// `zh-Hant`
    TraditionalChinese,
}

impl Language {
    /// Every built-in language.
    pub const ALL: [Self; 3] = [Self::English, Self::SimplifiedChinese, Self::TraditionalChinese];

    /// The language of a BCP 47 tag such as `zh-TW`, if it is built in.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let mut subtags = tag.split(['-', '_']);
        // A script comes before a region, and so outranks it.
        match (subtags.next()?, subtags.next()) {
            ("en", _) => Some(Self::English),
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some(Self::TraditionalChinese),
            ("zh", _) => Some(Self::SimplifiedChinese),
            _ => None,
        }
    }

    /// The language's table.
    pub fn strings(self) -> &'static Strings {
        match self {
            Self::English => &Strings::ENGLISH,
            Self::SimplifiedChinese => &simplified::STRINGS,
            Self::TraditionalChinese => &traditional::STRINGS,
        }
    }
}

impl Strings {
    /// What `mode` calls its three speeds.
    pub(crate) fn speed_names(&self, mode: Mode) -> [&'static str; 3] {
        if mode == Mode::Pocket { self.difficulties } else { self.speeds }
    }
}

/// Puts `values` in place of `{0}`, `{1}` and so on. Braces inside a value stay as they are.
pub(crate) fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // Writing to a `String` cannot fail.
        let _ = match piece.as_bytes() {
            [digit, b'}', ..] if let Some(value) = values.get(usize::from(digit.wrapping_sub(b'0'))) => {
                write!(text, "{value}{}", &piece[2..])
            }
            _ => write!(text, "{{{piece}"),
        };
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_pick_a_script() {
        let tags = ["EN-gb", "zh", "zh-CN", "zh_TW", "zh-Hans-HK", "zh-Hant-CN", "fr", ""];
        let (hans, hant) = (Some(Language::SimplifiedChinese), Some(Language::TraditionalChinese));
        assert_eq!(tags.map(Language::from_tag), [Some(Language::English), hans, hans, hant, hans, hant, None, None]);
    }

    #[test]
    fn values_fill_their_places_once() {
        assert_eq!(fill("{1} {0} {2} {", &[&"{1}", &7]), "7 {1} {2} {");
    }

    #[test]
    fn every_language_uses_the_same_placeholders() {
        let placeholders = |language: Language| -> Vec<Vec<bool>> {
            let table = format!("{:#?}", language.strings());
            table.lines().map(|line| ["{0}", "{1}", "{2}"].map(|place| line.contains(place)).into()).collect()
        };
        assert_eq!(placeholders(Language::SimplifiedChinese), placeholders(Language::English));
        assert_eq!(placeholders(Language::TraditionalChinese), placeholders(Language::English));
    }
}
