//! Puts values into the strings that have places for them.

use std::fmt::Display;

/// Puts `values` in place of `{0}`, `{1}` and so on. `{0|move|moves}` gives its first word where
/// the value is 1, and otherwise its second. Any other braces stay as they are.
///
/// ```
/// use leptos_snake::{Strings, fill};
///
/// assert_eq!(fill(Strings::ENGLISH.bonus_left, &[&1]), "◆ 1 move");
/// assert_eq!(fill(Strings::ENGLISH.bonus_left, &[&12]), "◆ 12 moves");
/// ```
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(place, rest)| Some((word_for(place, values)?, rest))) {
            Some((word, rest)) => text.extend([&word, rest]),
            None => text.extend(["{", piece]),
        }
    }
    text
}

/// What goes in place of one pair of braces.
fn word_for(place: &str, values: &[&dyn Display]) -> Option<String> {
    let mut parts = place.split('|');
    let value = values.get(parts.next()?.parse::<usize>().ok()?)?.to_string();
    Some(match (parts.next(), parts.next()) {
        (Some(one), Some(several)) => if value == "1" { one } else { several }.to_owned(),
        _ => value,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_fill_their_places_once() {
        assert_eq!(fill("{1} {0} {2} {", &[&"{1}", &7]), "7 {1} {2} {");
    }

    #[test]
    fn a_word_agrees_with_its_number() {
        assert_eq!([0, 1, 11].map(|count| fill("{0} {0|move|moves}", &[&count])), ["0 moves", "1 move", "11 moves"]);
    }
}
