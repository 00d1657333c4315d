//! The lines of a drawing and their characters, each with its place.

use crate::level::limits;
use crate::level::report::{Finding, Span, quoted};
use crate::level::text::is_blank;

/// A line without the white space at its ends.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

/// A character of a line.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub start: usize,
    pub c: char,
}

impl Line<'_> {
    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    pub fn glyphs(self) -> impl DoubleEndedIterator<Item = Glyph> {
        self.text.char_indices().map(move |(at, c)| Glyph {
            start: self.start + at,
            c,
        })
    }

    pub fn is_row(self) -> bool {
        self.text.starts_with('|')
    }
}

impl Glyph {
    pub fn fault(self, message: impl std::fmt::Display) -> Finding {
        Finding::error(self.start..self.start + self.c.len_utf8(), message)
    }

    /// The fault of standing `place`, where it cannot.
    pub fn misplaced(self, place: &str) -> Finding {
        let name = match self.c {
            '\t' => "a tab".to_owned(),
            _ if self.is_space() => "a space".to_owned(),
            c if c.is_ascii_graphic() => quoted(c),
            c => format!("{} (U+{:04X})", quoted(c), u32::from(c)),
        };
        self.fault(format_args!("{name} cannot stand {place}"))
    }

    /// The fault of a door or a rail on the frame, if this is the mark of one.
    pub fn on_frame(self) -> Option<Finding> {
        let what = match self.c {
            '1'..='9' => "door",
            ':' | '.' => "rail",
            _ => return None,
        };
        let fault = self.fault(format_args!("a {what} cannot be on the frame"));
        Some(fault.help("the frame is all wall: doors and rails go between two cells"))
    }

    pub fn is_space(self) -> bool {
        matches!(self.c, ' ' | '\u{a0}')
    }
}

pub fn lines(map: &str) -> Result<Vec<Line<'_>>, Finding> {
    let most = usize::from(*limits::SIDE.end());
    let (mut lines, mut rows, mut end) = (Vec::new(), 0, 0);
    for whole in map.split_inclusive(['\n', '\r']) {
        end += whole.len();
        let text = whole.trim_start_matches(is_blank);
        let line = Line {
            start: end - text.len(),
            text: text.trim_end_matches(is_blank),
        };
        if line.text.is_empty() {
            continue;
        }
        lines.push(line);
        rows += usize::from(!line.text.starts_with('+'));
        if rows > most || lines.len() > 4 * most {
            let message = format_args!("the map has more rows than the limit of {most}");
            return Err(Finding::error(line.span(), message));
        }
    }
    Ok(lines)
}
