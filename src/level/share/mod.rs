//! Share codes: a whole level as one short word that is safe in a URL.
//!
//! A code is `WF`, the version, `-`, and then URL-safe Base64 of a deflated level followed by a
//! CRC-32. Every version keeps that envelope, so that a newer code is told from a damaged one.

mod bytes;
mod error;
mod packing;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub use self::error::Error;
use self::error::{TAG, VERSION};
use super::text::is_blank;
use super::{Draft, Invalid, Level};

/// Room for the largest board, with the longest texts and placements that a file can hold.
const UNPACKED_BYTES: usize = 256 << 10;

/// The code of `level`, with every field in it. It begins `WF1` unless the level needs `WF2`.
///
/// It fails for a classic level that version 1 cannot hold.
pub fn encode(level: &Level) -> Result<String, Invalid> {
    encode_draft(level.draft())
}

/// The code of the level that `draft` makes, if it makes one. Nothing is replayed.
pub fn encode_draft(draft: &Draft) -> Result<String, Invalid> {
    Invalid::check(&draft.errors(&draft.puzzle()))?;
    let (version, packed) = packing::pack(draft);
    let mut bytes = miniz_oxide::deflate::compress_to_vec(&packed, 10);
    bytes.extend(checksum(version, &bytes));
    Ok(format!("{TAG}{version}-{}", URL_SAFE_NO_PAD.encode(bytes)))
}

/// The level in `code`. White space in it, and quotation marks or a sentence's punctuation round
/// it, are ignored. A link to the web page, which has the code after its `#`, does as well.
pub fn decode(code: &str) -> Result<Level, Error> {
    Ok(Level::new(decode_draft(code)?)?)
}

/// Decodes as [`decode`] does, but may leave par pending, as [`Level::at_once`] does.
pub fn decode_at_once(code: &str) -> Result<Level, Error> {
    Ok(Level::at_once(decode_draft(code)?)?)
}

/// Whether `text` is meant as a code, sound or not.
pub fn is_code(text: &str) -> bool {
    // A code whose first characters were lost is still one long word of jumbled cases.
    let word = text.trim_matches(is_wrapping).as_bytes();
    let is_jumble = word.len() >= 48
        && word
            .iter()
            .all(|c| c.is_ascii_alphanumeric() || b"-_".contains(c))
        && word.iter().filter(|c| c.is_ascii_uppercase()).count() > word.len() / 5;
    is_jumble || split(text).is_some()
}

pub(super) fn decode_draft(code: &str) -> Result<Draft, Error> {
    let (version, body) = split(code).ok_or_else(|| match is_code(code) {
        true => Error::Damaged,
        false => Error::NotACode,
    })?;
    let body: String = body.chars().filter(|&c| !is_blank(c)).collect();
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| Error::Damaged)?;
    let (deflated, &sum) = bytes.split_last_chunk().ok_or(Error::Damaged)?;
    if sum != checksum(version, deflated) {
        return Err(Error::Damaged);
    } else if version > VERSION {
        return Err(Error::Newer(version));
    }
    match decompress_to_vec_with_limit(deflated, UNPACKED_BYTES) {
        Ok(packed) => packing::unpack(version, &packed),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Error::TooLarge),
        Err(_) => Err(Error::Damaged),
    }
}

/// The version of a code, and what follows it.
fn split(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_matches(is_wrapping);
    let is_link = text.starts_with("https://") || text.starts_with("http://");
    let code = if is_link {
        text.split_once('#')?.1
    } else {
        text
    };
    let (version, body) = code.strip_prefix(TAG)?.split_once('-')?;
    Some((version.parse().ok()?, body))
}

fn is_wrapping(c: char) -> bool {
    is_blank(c) || "\"'`<>“”‘’«»()[].,;:!?…。".contains(c)
}

fn checksum(version: u32, deflated: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(version);
    hasher.update(deflated);
    hasher.finalize().to_le_bytes()
}
