//! No input may panic the decoder, and whatever it accepts must survive a round trip.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};
use leptos_snake::verify;

/// A good envelope, written from the specification, so that the fuzzer gets past the checksum.
fn seal(version: u8, body: &[u8]) -> String {
    let mut bytes = [&[b'R', version], &(body.len() as u32).to_le_bytes()[..], body].concat();
    bytes.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for text in [String::from_utf8_lossy(data).into_owned(), seal(1, data), seal(2, data)] {
        if let Ok(game) = verify(&text) {
            assert_eq!(verify(&game.record.encode().unwrap()), Ok(game));
        }
    }
});
