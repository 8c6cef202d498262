//! Every word that the game shows or speaks.

mod rules;
mod simplified;
pub(crate) mod speech;
mod strings;
mod template;
mod traditional;

pub use strings::Strings;
pub use template::fill;

use std::fmt;
use std::str::FromStr;

use crate::names::UnknownName;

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

/// Prints the tag.
impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.strings().tag)
    }
}

/// Takes any tag that [`Language::from_tag`] knows.
impl FromStr for Language {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let tags = Self::ALL.map(|language| language.strings().tag);
        Self::from_tag(text.trim()).ok_or_else(|| UnknownName { given: text.trim().into(), accepted: tags.into() })
    }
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
    fn every_language_uses_the_same_placeholders() {
        let placeholders = |language: Language| -> Vec<Vec<bool>> {
            let table = format!("{:#?}", language.strings());
            table.lines().map(|line| ["{0}", "{1}", "{2}"].map(|place| line.contains(place)).into()).collect()
        };
        assert_eq!(placeholders(Language::SimplifiedChinese), placeholders(Language::English));
        assert_eq!(placeholders(Language::TraditionalChinese), placeholders(Language::English));
    }
}
