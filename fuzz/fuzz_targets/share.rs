//! Share codes. The bytes are tried as a code's text, as its deflated level and as its packed
//! level, the last two under a true checksum, which chance would never find.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use warmfront_fuzz::exercise;

fn sealed(deflated: &[u8]) -> String {
    let mut hasher = crc32fast::Hasher::new_with_initial(1);
    hasher.update(deflated);
    let body = [deflated, &hasher.finalize().to_le_bytes()].concat();
    format!("WF1-{}", URL_SAFE_NO_PAD.encode(body))
}

/// `packed` as one stored block, which is deflate at no cost.
fn stored(packed: &[u8]) -> Vec<u8> {
    let length = packed.len() as u16;
    [
        &[1][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        packed,
    ]
    .concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise(&[b"WF", bytes].concat());
    exercise(sealed(bytes).as_bytes());
    exercise(sealed(&stored(bytes)).as_bytes());
});
