//! `Display` and `FromStr` for the things that links and markup call by name.

/// A text that names none of a type's values.
///
/// ```
/// use leptos_snake::Edges;
///
/// assert_eq!(" Wrap ".parse(), Ok(Edges::Wrap));
/// assert_eq!("soft".parse::<Edges>().unwrap_err().to_string(), "“soft” is not one of solid, wrap");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{given}” is not one of {}", accepted.join(", "))]
#[non_exhaustive]
pub struct UnknownName {
    /// The text, without the spaces around it.
    pub given: String,
    /// The names that would have been accepted.
    pub accepted: Vec<&'static str>,
}

/// The place of `text` among `names`, whatever its case and the spaces around it.
pub(crate) fn find(text: &str, names: &[&'static str]) -> Result<usize, UnknownName> {
    let given = text.trim();
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(given));
    place.ok_or_else(|| UnknownName { given: given.into(), accepted: names.into() })
}

/// Prints and parses an enum by its `name` method and its `ALL` list.
macro_rules! display_and_parse_by_name {
    ($named:ty) => {
        impl std::fmt::Display for $named {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(self.name())
            }
        }

        impl std::str::FromStr for $named {
            type Err = $crate::names::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::names::find(text, &Self::ALL.map(Self::name)).map(|place| Self::ALL[place])
            }
        }
    };
}

pub(crate) use display_and_parse_by_name;
