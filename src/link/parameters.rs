//! Typed reading of name and value pairs, as people really paste them.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::engine::Field;
use crate::names::{self, UnknownName};
use crate::notice::{Accepts, Notice};
use crate::replay::ENCODING_LAYERS;

pub(super) struct Parameters {
    pairs: Vec<(String, String)>,
    pub notices: Vec<Notice>,
    /// How many good values have been read.
    pub accepted: usize,
}

impl Parameters {
    pub(super) fn new(given: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let pairs = given.iter().flat_map(|(name, value)| unfold(name.as_ref(), value.as_ref())).collect();
        Self { pairs, notices: Vec::new(), accepted: 0 }
    }

    /// The last value given for `name`, if `read` accepts it.
    pub(super) fn parse<T>(&mut self, name: &'static str, read: impl FnOnce(&str) -> Result<T, Accepts>) -> Option<T> {
        let value = self.raw(name)?;
        let parsed = read(without_the_sentence(&value));
        let parsed = parsed.map_err(|accepts| self.notices.push(Notice::bad_value(name, &value, accepts))).ok();
        self.accepted += usize::from(parsed.is_some());
        parsed
    }

    pub(super) fn number(&mut self, field: Field) -> Option<u32> {
        let in_range = |value: &u32| field.range().contains(value);
        self.parse(field.name(), |text| text.parse().ok().filter(in_range).ok_or(field.into()))
    }

    pub(super) fn choice<T: FromStr<Err = UnknownName>>(&mut self, name: &'static str) -> Option<T> {
        self.parse(name, |text| Ok(text.parse()?))
    }

    pub(super) fn switch(&mut self, name: &'static str) -> Option<bool> {
        self.parse(name, |text| Ok(names::find(text, &["on", "off"])? == 0))
    }

    /// The last value given for `name`, as it stands.
    pub(super) fn raw(&self, name: &str) -> Option<String> {
        self.pairs.iter().rfind(|(given, _)| given == name).map(|(_, value)| value.clone())
    }
}

/// The pairs inside one pair. A redirector may have percent-encoded a whole query, which then
/// arrives as a single name, or as one value with the rest of the query inside it.
fn unfold(name: &str, value: &str) -> Vec<(String, String)> {
    let mut text = if value.is_empty() { name.to_owned() } else { format!("{name}={value}") };
    for _ in 0..ENCODING_LAYERS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    let pair = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        // A link copied out of HTML has `&amp;` between its parameters.
        (name.to_ascii_lowercase().trim_start_matches("amp;").trim().to_owned(), value.trim().to_owned())
    };
    // An encoded fragment is no part of the query, but a colour may be written with its `#`.
    let query = text.find("#replay").map_or(&*text, |fragment| &text[..fragment]);
    query.split('&').map(pair).collect()
}

/// A value without what the sentence around a pasted link left on its end: punctuation, quotes and
/// brackets of any script, and in scripts with no spaces the words that follow them.
fn without_the_sentence(value: &str) -> &str {
    let before_a_mark = value.split(|character: char| !character.is_ascii() && !character.is_alphanumeric()).next();
    before_a_mark.unwrap_or(value).trim_end_matches(|character: char| !character.is_alphanumeric())
}
