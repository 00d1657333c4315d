//! `chapter.txt`.

use std::fmt;

use crate::level::{Report, Theme, decode_text, limits};

const SIDE_ROOMS: &str = "Side rooms";

/// What a `chapter.txt` says. All of it is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// The first line.
    pub name: String,
    /// The lines after that.
    pub blurb: String,
    /// The last line, if it follows a blurb and names a theme.
    pub theme: Theme,
    /// The IDs after `Side rooms:`, which may be any line.
    pub side_rooms: Vec<String>,
}

impl Heading {
    /// Reads one, in any encoding and with any line ends that a level may have.
    pub fn read(bytes: &[u8], origin: &str) -> Result<Self, Report> {
        let (text, _) = decode_text(bytes, origin)?;
        let (mut heading, mut words) = (Self::default(), Vec::new());
        let lines = text.split(['\n', '\r']).map(str::trim);
        for line in lines.filter(|line| !line.is_empty()) {
            match side_rooms(line) {
                Some(ids) => heading.side_rooms.extend(ids),
                None => words.push(line),
            }
        }
        if let [_, _, .., last] = words[..]
            && let Ok(theme) = ron::from_str(last)
        {
            heading.theme = theme;
            words.pop();
        }
        if let [name, blurb @ ..] = &words[..] {
            heading.name = name.chars().take(limits::NAME_CHARS).collect();
            heading.blurb = blurb.join(" ").chars().take(limits::TEXT_CHARS).collect();
        }
        Ok(heading)
    }
}

/// The IDs on `line`, if it is a list of side rooms.
fn side_rooms(line: &str) -> Option<impl Iterator<Item = String>> {
    let (label, list) = line.split_once(':')?;
    let ids = list.split(',').map(str::trim).filter(|id| !id.is_empty());
    (label.trim_end().eq_ignore_ascii_case(SIDE_ROOMS)).then(|| ids.map(str::to_owned))
}

/// The text of its file.
impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for words in [&self.name, &self.blurb] {
            if !words.is_empty() {
                writeln!(f, "{}", words.replace(['\n', '\r'], " "))?;
            }
        }
        if self.theme != Theme::default() {
            writeln!(f, "{:?}", self.theme)?;
        }
        if !self.side_rooms.is_empty() {
            writeln!(f, "{SIDE_ROOMS}: {}", self.side_rooms.join(", "))?;
        }
        Ok(())
    }
}
