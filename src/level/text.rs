//! White space and lines, in text from any editor.

/// Whether `c` is white space, the invisible kinds that come with pasted text included.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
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
