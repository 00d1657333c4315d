//! What every code has round its contents.
//!
//! A code is a tag, the version, `-`, and then URL-safe Base64 of the deflated contents followed by
//! a CRC-32. Every version keeps that envelope, so that a newer code is told from a damaged one.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::error::{Error, TAG, VERSION};
use crate::level::text::is_blank;

/// A kind of code.
pub struct Envelope {
    tag: &'static str,
    /// The newest version that this program knows.
    pub newest: u32,
    /// The most that its contents may inflate to.
    pub most_bytes: usize,
}

impl Envelope {
    /// It has room for the largest board, with the longest texts and placements that a file can hold.
    pub const LEVEL: Self = Self {
        tag: TAG,
        newest: VERSION,
        most_bytes: 256 << 10,
    };
    /// It has room for the most levels at about 90 by 90 cells each.
    pub const PACK: Self = Self {
        tag: "WFP",
        newest: 1,
        most_bytes: 8 << 20,
    };

    pub fn seal(&self, version: u32, contents: &[u8]) -> String {
        let mut bytes = miniz_oxide::deflate::compress_to_vec(contents, 10);
        bytes.extend(checksum(version, &bytes));
        format!("{}{version}-{}", self.tag, URL_SAFE_NO_PAD.encode(bytes))
    }

    /// The version of `code`, and its contents.
    pub fn open(&self, code: &str) -> Result<(u32, Vec<u8>), Error> {
        let (version, body) = self.split(code).ok_or(Error::NotACode)?;
        let body: String = body.chars().filter(|&c| !is_blank(c)).collect();
        let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| Error::Damaged)?;
        let (deflated, &sum) = bytes.split_last_chunk().ok_or(Error::Damaged)?;
        if sum != checksum(version, deflated) {
            return Err(Error::Damaged);
        } else if version > self.newest {
            return Err(Error::Newer(version));
        }
        match decompress_to_vec_with_limit(deflated, self.most_bytes) {
            Ok(contents) => Ok((version, contents)),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Error::TooLarge),
            Err(_) => Err(Error::Damaged),
        }
    }

    /// Whether `text` begins as this kind of code, or as a link to one.
    pub fn begins(&self, text: &str) -> bool {
        self.split(text).is_some()
    }

    /// The version of a code, and what follows it.
    fn split<'a>(&self, text: &'a str) -> Option<(u32, &'a str)> {
        let text = text.trim_matches(is_wrapping);
        let is_link = text.starts_with("https://") || text.starts_with("http://");
        let code = if is_link {
            text.split_once('#')?.1
        } else {
            text
        };
        let (version, body) = code.strip_prefix(self.tag)?.split_once('-')?;
        Some((version.parse().ok()?, body))
    }
}

/// Whether `c` can stand in a code.
pub fn is_in_code(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_".contains(c)
}

/// Whether `c` may stand round a code that is quoted in a message.
pub fn is_wrapping(c: char) -> bool {
    is_blank(c) || "\"'`<>“”‘’«»()[].,;:!?…。".contains(c)
}

fn checksum(version: u32, deflated: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(version);
    hasher.update(deflated);
    hasher.finalize().to_le_bytes()
}
