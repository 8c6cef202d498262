//! Typed reading of name and value pairs.

use crate::engine::Field;
use crate::i18n::{Accepts, Notice};

/// What the sentence around a pasted link leaves on its end.
const TRAILING_PUNCTUATION: &[char] = &['.', ',', ';', '!', ')', ']', '。', '，', '！', '）'];

pub(super) struct Parameters<'link> {
    pairs: Vec<(&'link str, &'link str)>,
    pub notices: Vec<Notice>,
    /// How many good values have been read.
    pub accepted: usize,
}

impl<'link> Parameters<'link> {
    pub(super) fn new(pairs: impl Iterator<Item = (&'link str, &'link str)>) -> Self {
        // A link copied out of HTML has `&amp;` between its parameters.
        let tidy = |name: &'link str| name.strip_prefix("amp;").unwrap_or(name).trim();
        Self {
            pairs: pairs.map(|(name, value)| (tidy(name), value.trim())).collect(),
            notices: Vec::new(),
            accepted: 0,
        }
    }

    /// The last value given for `name`, if `read` accepts it in lower case.
    pub(super) fn parse<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
        accepts: impl FnOnce() -> Accepts,
    ) -> Option<T> {
        let (value, plain) = self.find(name)?;
        let parsed = read(&plain);
        match parsed {
            Some(_) => self.accepted += 1,
            None => self.notices.push(Notice::bad_value(name, value, accepts())),
        }
        parsed
    }

    pub(super) fn number(&mut self, field: Field) -> Option<u32> {
        self.parse(field.name(), |text| field.check(text.parse().ok()?).ok(), || field.into())
    }

    pub(super) fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        all: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Option<T> {
        self.place_among(name, all.iter().map(|&option| name_of(option)).collect()).map(|place| all[place])
    }

    pub(super) fn switch(&mut self, name: &'static str) -> Option<bool> {
        self.place_among(name, vec!["on", "off"]).map(|place| place == 0)
    }

    fn place_among(&mut self, name: &'static str, names: Vec<&'static str>) -> Option<usize> {
        self.parse(name, |text| names.iter().position(|&known| known == text), || Accepts::Names(names.clone()))
    }

    fn find(&self, name: &str) -> Option<(&'link str, String)> {
        let &(_, value) = self.pairs.iter().rfind(|(given, _)| given.eq_ignore_ascii_case(name))?;
        Some((value, value.trim_end_matches(TRAILING_PUNCTUATION).to_ascii_lowercase()))
    }
}
