//! Bytes to text and back, in the encodings that text editors save.

use super::report::{Finding, Findings};
use super::{Report, limits};

const BOM: char = '\u{feff}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Units {
    Utf8,
    Utf16Little,
    Utf16Big,
}

/// How a file's text was stored.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    units: Units,
    marked: bool,
}

impl Encoding {
    /// Stores `text` the same way.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text: String = self
            .marked
            .then_some(BOM)
            .into_iter()
            .chain(text.chars())
            .collect();
        match self.units {
            Units::Utf8 => text.into_bytes(),
            Units::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Units::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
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
    }
    // With no mark, UTF-16 shows by the zero byte of the ASCII character that a level begins with.
    let units = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            let finding = Finding::error(0..0, "the file's encoding is UTF-32");
            return Err(refuse("", finding.help(resave)));
        }
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Units::Utf16Little,
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Units::Utf16Big,
        _ => Units::Utf8,
    };
    let (mut text, mut fault) = match units {
        Units::Utf8 => {
            let fault = str::from_utf8(bytes).err().map(|error| error.valid_up_to());
            (String::from_utf8_lossy(bytes).into_owned(), fault)
        }
        Units::Utf16Little => from_utf16(bytes, u16::from_le_bytes),
        Units::Utf16Big => from_utf16(bytes, u16::from_be_bytes),
    };
    let marked = text.starts_with(BOM);
    if marked {
        text.remove(0);
        fault = fault.map(|at| at - BOM.len_utf8());
    }
    let Some(at) = fault else {
        return Ok((text, Encoding { units, marked }));
    };
    let span = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
    let finding = if text.contains('\0') {
        Finding::error(span, "this is not a text file, so it is not a level")
    } else if units == Units::Utf8 {
        let message = "this is not UTF-8: the file seems to be in a legacy encoding";
        Finding::error(span, message).help(resave)
    } else {
        Finding::error(span, "the file's UTF-16 encoding is damaged here").help(resave)
    };
    Err(refuse(&text, finding))
}

/// The text with stand-ins for what is not UTF-16, and where the first of those is.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, Option<usize>) {
    let (pairs, odd) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    let (mut text, mut fault) = (String::new(), None);
    for c in chars.chain(odd.iter().map(|_| None)) {
        if c.is_none() {
            fault.get_or_insert(text.len());
        }
        text.push(c.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    (text, fault)
}

/// Whether `c` is white space, the invisible kinds that come with pasted text included.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, BOM | '\u{200b}' | '\u{200e}' | '\u{200f}')
}

/// The characters that end a line, alone or together.
pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Where the line that holds `offset` begins.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(LINE_ENDS).map_or(0, |end| end + 1)
}

/// Where the line that holds `offset` ends, before its line break.
pub fn line_end(text: &str, offset: usize) -> usize {
    text[offset..]
        .find(LINE_ENDS)
        .map_or(text.len(), |length| offset + length)
}
