//! A line of a file, made short and safe enough to show.

use std::ops::Range;

use crate::level::text::{line_end, line_start};

/// The characters of an excerpt: before the cause, of the cause, and after it.
const CLIP: [usize; 3] = [60, 30, 30];

/// The line that holds the cause of a [`Diagnostic`](super::Diagnostic), clipped if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The line.
    pub text: String,
    /// The bytes of `text` that are at fault. It is empty where something is missing.
    pub cause: Range<usize>,
}

impl Excerpt {
    /// The line of `source` on which `span` begins, unless it is empty.
    pub(super) fn new(source: &str, span: &Range<usize>) -> Option<Self> {
        let line = line_start(source, span.start)..line_end(source, span.start);
        let end = span.end.min(line.end);
        let before = &source[line.start..span.start];
        let mut text = match before.char_indices().nth_back(CLIP[0]) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before),
        };
        let start = text.len();
        text += &printable(&clipped(&source[span.start..end], CLIP[1]));
        let cause = start..text.len();
        text += &printable(&clipped(&source[end..line.end], CLIP[2]));
        (!line.is_empty()).then_some(Self { text, cause })
    }
}

/// At most `chars` characters of `text`, and an ellipsis for the rest.
pub(super) fn clipped(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// `text` on one line, with a visible stand-in for each character that a terminal would obey.
///
/// Whatever comes from a level or a file name should pass through this on its way to a screen.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let stand_in = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(c)),
        '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            Some(char::REPLACEMENT_CHARACTER)
        }
        _ => None,
    };
    text.chars().map(|c| stand_in(c).unwrap_or(c)).collect()
}
