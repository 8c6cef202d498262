//! The `rules` parameter, which spells out rules that no options on a mode can give.

use crate::engine::Rules;
use crate::format::{FormatError, Kind, WireRules, from_bytes, to_bytes};

const KIND: Kind = Kind::new(b'G', 1);

pub(super) fn write(rules: &Rules) -> Option<String> {
    KIND.seal(&to_bytes(&WireRules::new(rules))).ok()
}

pub(super) fn read(text: &str) -> Result<Rules, FormatError> {
    from_bytes::<WireRules>(&KIND.open(text)?.1)?.rules()
}
