//! Bytes to text and back, in the encodings that text editors save.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::report::{Finding, Findings};
use super::{Report, limits};

/// How a file's text was stored.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    units: &'static encoding_rs::Encoding,
    marked: bool,
}

impl Encoding {
    /// Stores `text` the same way. `encoding_rs` does not write UTF-16.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.marked { "\u{feff}" } else { "" }.to_owned() + text;
        if self.units == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.units == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

/// The text of a file, without its byte-order mark.
pub fn decode(bytes: &[u8], origin: &str) -> Result<(String, Encoding), Report> {
    let refuse = |text: &str, finding| Findings::from(finding).report(origin, text);
    let resave = "save the file as UTF-8";
    if bytes.len() > limits::FILE_BYTES {
        let mebibytes = limits::FILE_BYTES >> 20;
        let message = format!("the file is larger than the limit of {mebibytes} MiB");
        return Err(refuse("", Finding::error(0..0, message)));
    } else if let [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] = bytes {
        let finding = Finding::error(0..0, "the file's encoding is UTF-32");
        return Err(refuse("", finding.help(resave)));
    }
    // With no mark, UTF-16 shows by the zero byte of the ASCII character that a level begins with.
    let unmarked = match bytes {
        [1..0x80, 0, ..] => UTF_16LE,
        [0, 1..0x80, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, units, is_damaged) = unmarked.decode(bytes);
    let Some(at) = text
        .find(char::REPLACEMENT_CHARACTER)
        .filter(|_| is_damaged)
    else {
        let marked = encoding_rs::Encoding::for_bom(bytes).is_some();
        return Ok((text.into_owned(), Encoding { units, marked }));
    };
    let span = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
    let finding = if text.contains('\0') {
        Finding::error(span, "this is not a text file, so it is not a level")
    } else if units == UTF_8 {
        let message = "this is not UTF-8: the file seems to be in a legacy encoding";
        Finding::error(span, message).help(resave)
    } else {
        Finding::error(span, "the file's UTF-16 encoding is damaged here").help(resave)
    };
    Err(refuse(&text, finding))
}
