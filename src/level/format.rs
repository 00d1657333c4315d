//! Telling the kinds of file apart by their content.

use super::share;
use super::text::{LINE_ENDS, is_blank};

/// A way of writing a level down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A level file.
    Ron,
    /// The judge's whole numbers.
    Classic,
    /// A share code.
    Share,
}

impl Format {
    /// The format that `text` is in, or was meant to be in: its reader will know best what is wrong.
    pub(super) fn of(text: &str) -> Self {
        let text = text.trim_start_matches(is_blank);
        let is_numbers = |line: &str| {
            line.chars().all(|c| c.is_ascii_digit() || is_blank(c))
                && line.split(is_blank).filter(|word| !word.is_empty()).count() >= 3
        };
        if share::is_code(text) {
            Self::Share
        } else if ["+--", "+-+", "goals:", "version:"]
            .iter()
            .any(|sign| text.contains(sign))
        {
            Self::Ron
        } else if text
            .trim_start_matches(['-', '+'])
            .starts_with(|c: char| c.is_ascii_digit())
            || text.split(LINE_ENDS).any(is_numbers)
        {
            Self::Classic
        } else {
            Self::Ron
        }
    }
}
