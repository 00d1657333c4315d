//! Whatever a friend may send, in a message or as files.

use super::code;
use super::contents::Pack;
use super::error::Error;
use super::gathering::Gathering;
use crate::level::share::{self, Envelope, is_in_code};
use crate::level::{self, Draft, Level, decode_text};

/// The most lines of a wrapped code that are told from the words after it.
const MOST_LINES: usize = 200;

/// What was sent. A large level's par is left pending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parcel {
    /// One level.
    Level(Box<Level>),
    /// The text of a level that cannot be played yet.
    Draft(Box<Draft>),
    /// A pack's code, several codes, or several files.
    Pack(Box<Pack>),
}

impl Parcel {
    /// Reads the text of a level in any format, or a message with one code or more in it.
    ///
    /// `origin` is what [`level::read`] takes.
    pub fn of_text(text: &str, origin: &str) -> Result<Self, Error> {
        // A level file may well quote a code in a comment.
        let is_level_file = text.contains("goals:");
        let starts = match is_level_file {
            true => Vec::new(),
            false => Vec::from_iter(code_starts(text)),
        };
        match starts[..] {
            [] => Self::of_level(text, origin),
            [start] => Self::of_first_code(&text[start..]),
            // One code that was wrapped can have a line that begins as another would.
            _ => Self::of_code(text).or_else(|_| Self::of_codes(text, &starts)),
        }
    }

    /// Reads files, each given with its path. One alone is read as text, and more make a pack, which
    /// takes the name of the folder that they all lie in.
    pub fn of_files(files: &[(String, Vec<u8>)]) -> Result<Self, Error> {
        if let [(name, bytes)] = files
            && !name.contains('/')
        {
            let (text, _) = decode_text(bytes, name).map_err(|it| Error::Broken(vec![it]))?;
            return Self::of_text(&text, name);
        }
        let mut tops = files.iter().map(|(path, _)| Some(path.split_once('/')?.0));
        let first = tops.next().flatten();
        let top = first.filter(|_| tops.all(|top| top == first));
        let mut gathering = Gathering::default();
        for (path, bytes) in files {
            gathering.add(&path[top.map_or(0, |top| top.len() + 1)..], path, bytes)?;
        }
        match gathering.finish(top.unwrap_or("Opened files")) {
            Err(Error::Empty(_)) => Err(Error::Empty(top.unwrap_or("that folder").into())),
            pack => Ok(Self::Pack(pack?.into())),
        }
    }

    /// Every level in it.
    pub fn into_levels(self) -> Vec<Level> {
        match self {
            Self::Level(level) => vec![*level],
            Self::Draft(_) => Vec::new(),
            Self::Pack(pack) => pack.levels().iter().map(|it| it.level.clone()).collect(),
        }
    }

    fn of_level(text: &str, origin: &str) -> Result<Self, Error> {
        let report = match level::read_while(text.as_bytes(), origin, || false) {
            Ok(loaded) => return Ok(Self::Level(loaded.level.into())),
            Err(report) => report,
        };
        if let Ok(read) = level::read_draft(text.as_bytes(), origin) {
            return Ok(Self::Draft(read.draft.into()));
        }
        // A reader's complaint about someone's shopping list would only puzzle them.
        let is_meant = text.contains('(')
            || text.trim_start().starts_with(|c: char| c.is_ascii_digit())
            || share::is_code(text);
        Err(match is_meant {
            true => Error::Broken(vec![report]),
            false => Error::Unknown,
        })
    }

    fn of_code(code: &str) -> Result<Self, Error> {
        Ok(match code::is_code(code) {
            true => Self::Pack(code::decode(code)?.into()),
            false => Self::Level(share::decode_at_once(code)?.into()),
        })
    }

    /// The code that `text` begins with. Only its checksum can tell where a wrapped one ends.
    fn of_first_code(text: &str) -> Result<Self, Error> {
        const DAMAGED: Error = Error::Code(share::Error::Damaged);
        let ends = text.match_indices(|c| !is_in_code(c)).take(MOST_LINES);
        let tries = [text.len()].into_iter().chain(ends.map(|(end, _)| end));
        let mut results = tries.map(|end| Self::of_code(&text[..end]));
        let sound = results.find(|result| result.as_ref().err() != Some(&DAMAGED));
        sound.unwrap_or(Err(DAMAGED))
    }

    fn of_codes(text: &str, starts: &[usize]) -> Result<Self, Error> {
        let ends = starts[1..].iter().copied().chain([text.len()]);
        let mut levels = Vec::new();
        for (index, (&start, end)) in starts.iter().zip(ends).enumerate() {
            let blame = |cause| Error::OneOfSeveral {
                number: index + 1,
                count: starts.len(),
                cause: Box::new(cause),
            };
            let parcel = Self::of_first_code(&text[start..end]).map_err(blame)?;
            levels.extend(parcel.into_levels());
            if levels.len() > super::error::MOST_LEVELS {
                return Err(Error::TooMany);
            }
        }
        Ok(Self::Pack(Pack::of_levels(levels)?.into()))
    }
}

/// Where each word of `text` lies that begins as a code does.
fn code_starts(text: &str) -> impl Iterator<Item = usize> {
    let words = text.split(|c| !is_in_code(c));
    let codes = words.filter(|word| Envelope::LEVEL.begins(word) || Envelope::PACK.begins(word));
    codes.map(|word| word.as_ptr().addr() - text.as_ptr().addr())
}
