//! Places inside a string, whose escapes make it longer in a file than it is.

use ron::error::Error;
use serde::Deserialize;

/// Where the backslash of the first escape that means nothing is.
pub fn bad_escape(literal: &str) -> Option<usize> {
    let literal = literal.replace('\r', "\n");
    let mut reader = ron::Deserializer::from_str(&literal).ok()?;
    let Err(Error::InvalidEscape(_)) = String::deserialize(&mut reader) else {
        return None;
    };
    literal[..literal.len() - reader.remainder().len()].rfind('\\')
}

/// Where in a sound `literal` the byte at `offset` of its value is spelt.
pub fn spelt_at(literal: &str, offset: usize) -> usize {
    let is_raw = literal.starts_with('r');
    let mut at = literal.find('"').map_or(0, |quote| quote + 1);
    let mut decoded = 0;
    while at < literal.len() {
        let (spelt, meant) = first_piece(&literal[at..], is_raw);
        if decoded + meant > offset {
            break;
        }
        (at, decoded) = (at + spelt, decoded + meant);
    }
    literal.floor_char_boundary(at)
}

/// The bytes that the first character of `rest` takes in a literal, and in its value.
fn first_piece(rest: &str, is_raw: bool) -> (usize, usize) {
    match rest.as_bytes() {
        [b'\r', b'\n', ..] => (2, 1),
        [b'\\', b'\r' | b'\n', ..] if !is_raw => (
            rest.len() - rest[1..].trim_start_matches([' ', '\t', '\r', '\n']).len(),
            0,
        ),
        [b'\\', b'u', b'{', ..] if !is_raw => {
            let digits = rest[3..].split('}').next().unwrap_or_default();
            let c = u32::from_str_radix(digits, 16)
                .ok()
                .and_then(char::from_u32);
            (digits.len() + 4, c.map_or(1, char::len_utf8))
        }
        [b'\\', b'x', ..] if !is_raw => (4, 1),
        [b'\\', ..] if !is_raw => (2, 1),
        _ => {
            let length = rest.ceil_char_boundary(1);
            (length, length)
        }
    }
}
