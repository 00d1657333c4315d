//! Share codes: a whole level as one short word that is safe in a URL.
//!
//! A code is `WF`, the version, `-`, and then URL-safe Base64 of a deflated level followed by a
//! CRC-32.

mod bytes;
mod envelope;
mod error;
mod packing;

pub(crate) use self::bytes::{Packer, Unpacker};
use self::envelope::is_wrapping;
pub(crate) use self::envelope::{Envelope, is_in_code};
pub use self::error::Error;
pub(crate) use self::packing::unpack;
use super::{Draft, Invalid, Level};

/// The code of `level`, with every field in it. It begins `WF1` unless the level needs `WF2`.
///
/// It fails for a classic level that version 1 cannot hold.
pub fn encode(level: &Level) -> Result<String, Invalid> {
    encode_draft(level.draft())
}

/// The code of the level that `draft` makes, if it makes one. Nothing is replayed.
pub fn encode_draft(draft: &Draft) -> Result<String, Invalid> {
    let (version, packed) = pack(draft)?;
    Ok(Envelope::LEVEL.seal(version, &packed))
}

/// The version and the contents of that code.
pub(crate) fn pack(draft: &Draft) -> Result<(u32, Vec<u8>), Invalid> {
    Invalid::check(&draft.errors(&draft.puzzle()))?;
    Ok(packing::pack(draft))
}

/// A checksum of all in `draft` that decides a run. It is the same in every build and release.
pub(crate) fn puzzle_sum(draft: &Draft) -> u32 {
    let mut bare = draft.clone();
    (bare.name, bare.brief, bare.hint, bare.theme) = Default::default();
    bare.goals.values_mut().for_each(|it| it.picture = None);
    bare.set_solution(None);
    bare.set_decoy(None);
    crc32fast::hash(&packing::pack(&bare).1)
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
    let word = text.trim_matches(is_wrapping);
    let is_jumble = word.len() >= 48
        && word.chars().all(is_in_code)
        && word.chars().filter(char::is_ascii_uppercase).count() > word.len() / 5;
    is_jumble || Envelope::LEVEL.begins(text) || Envelope::PACK.begins(text)
}

pub(super) fn decode_draft(code: &str) -> Result<Draft, Error> {
    match Envelope::LEVEL.open(code) {
        Ok((version, packed)) => unpack(version, &packed),
        Err(Error::NotACode) if Envelope::PACK.begins(code) => Err(Error::Pack),
        Err(Error::NotACode) if is_code(code) => Err(Error::Damaged),
        Err(error) => Err(error),
    }
}
