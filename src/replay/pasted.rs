//! Finds a replay in a link that chat apps and mail have had their way with.

use percent_encoding::percent_decode;

use super::{KIND, MARKER, ReplayError};
use crate::format::only_the_alphabet;

/// A link that passed through a redirector or two is encoded that many times over.
pub(crate) const ENCODING_LAYERS: usize = 3;
/// The marker comes after the address, which is never longer than this.
const SEARCHED_BYTES: usize = 8_192;

/// The replay's own characters, without line breaks, quote marks or the address before it.
pub(super) fn clean(text: &str) -> Result<String, ReplayError> {
    if text.len() > KIND.longest {
        return Err(ReplayError::TooLong);
    }
    let bytes = unwrap(text.as_bytes());
    Ok(only_the_alphabet(&bytes[after_marker(&bytes).unwrap_or(0)..]))
}

pub(super) fn mentions_replay(link: &str) -> bool {
    after_marker(&unwrap(&link.as_bytes()[..link.len().min(SEARCHED_BYTES)])).is_some()
}

fn unwrap(text: &[u8]) -> Vec<u8> {
    let mut bytes = text.to_vec();
    for _ in 0..ENCODING_LAYERS {
        if bytes.contains(&b'%') {
            bytes = percent_decode(&bytes).collect();
        }
    }
    bytes.retain(|&byte| byte.is_ascii_graphic() && byte != b'>');
    bytes
}

fn after_marker(bytes: &[u8]) -> Option<usize> {
    let marker = MARKER.as_bytes();
    let find_after = |openers: &[u8]| {
        // It must open a parameter, so that one such as `autoreplay` does not count.
        let opens = |at: usize| at == 0 || openers.contains(&bytes[at - 1]);
        let mut windows = bytes.windows(marker.len()).take(SEARCHED_BYTES).enumerate();
        windows.find(|&(at, window)| opens(at) && window.eq_ignore_ascii_case(marker)).map(|(at, _)| at + marker.len())
    };
    // We write it first in the fragment. Trackers and redirectors put it elsewhere.
    find_after(b"#").or_else(|| find_after(b"?&;"))
}
