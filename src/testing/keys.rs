//! The keys that a test can press, on a US layout.

/// The keys whose `code` and `key` are the same.
const NAMED: [&str; 15] = [
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    "ArrowLeft",
    "Enter",
    "Escape",
    "Pause",
    "Tab",
    "Backspace",
    "Delete",
    "Insert",
    "Home",
    "End",
    "PageUp",
    "PageDown",
];
const MODIFIERS: [&str; 4] = ["Shift", "Control", "Alt", "Meta"];
const PUNCTUATION: [(&str, &str); 13] = [
    ("Space", " "),
    ("Minus", "-"),
    ("Equal", "="),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Backslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Backquote", "`"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("NumpadEnter", "Enter"),
];

/// The `KeyboardEvent.key` for a `KeyboardEvent.code`, if there is such a key.
pub(super) fn key_for(code: &str) -> Option<&str> {
    let character = |prefix: &str, is_valid: fn(&u8) -> bool| {
        code.strip_prefix(prefix).filter(|rest| matches!(rest.as_bytes(), [only] if is_valid(only)))
    };
    let is_a_function_key = (1..=12).any(|number| code == format!("F{number}"));
    let side = code.strip_suffix("Left").or(code.strip_suffix("Right"));
    ((NAMED.contains(&code) || is_a_function_key).then_some(code))
        .or(side.filter(|name| MODIFIERS.contains(name)))
        .or(PUNCTUATION.iter().find(|(name, _)| *name == code).map(|&(_, key)| key))
        .or(character("Key", u8::is_ascii_uppercase))
        .or(character("Digit", u8::is_ascii_digit))
        .or(character("Numpad", u8::is_ascii_digit))
}

#[cfg(test)]
mod tests {
    use super::key_for;

    #[test]
    fn only_real_codes_have_a_key() {
        let real = ["Space", "KeyR", "Digit1", "ShiftLeft", "ArrowLeft", "F5"];
        assert_eq!(real.map(key_for), [" ", "R", "1", "Shift", "ArrowLeft", "F5"].map(Some));
        assert_eq!(["Spacebar", "r", "Keyr", "Up", "Esc", ""].map(key_for), [None; 6]);
    }
}
