//! Typed reading of name and value pairs.

use std::str::FromStr;

use crate::engine::Field;
use crate::names::{self, UnknownName};
use crate::notice::{Accepts, Notice};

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
    pub(super) fn parse<T>(&mut self, name: &'static str, read: impl FnOnce(&str) -> Result<T, Accepts>) -> Option<T> {
        let (value, plain) = self.find(name)?;
        let parsed = read(&plain).map_err(|accepts| self.notices.push(Notice::bad_value(name, value, accepts))).ok();
        self.accepted += usize::from(parsed.is_some());
        parsed
    }

    pub(super) fn number(&mut self, field: Field) -> Option<u32> {
        self.parse(field.name(), |text| {
            text.parse().ok().filter(|value| field.range().contains(value)).ok_or(field.into())
        })
    }

    pub(super) fn choice<T: FromStr<Err = UnknownName>>(&mut self, name: &'static str) -> Option<T> {
        self.parse(name, |text| Ok(text.parse()?))
    }

    pub(super) fn switch(&mut self, name: &'static str) -> Option<bool> {
        self.parse(name, |text| Ok(names::find(text, &["on", "off"])? == 0))
    }

    fn find(&self, name: &str) -> Option<(&'link str, String)> {
        let &(_, value) = self.pairs.iter().rfind(|(given, _)| given.eq_ignore_ascii_case(name))?;
        Some((value, value.trim_end_matches(TRAILING_PUNCTUATION).to_ascii_lowercase()))
    }
}
