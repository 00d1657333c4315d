//! A pack as one share code, which begins `WFP1-`.
//!
//! It holds the name and the blurb, then each chapter's name, blurb, theme and levels. A level is its
//! path, whether it is a side room, and the version and contents of its own code. Codes are in
//! people's hands, so this layout never changes.

use super::contents::{Entry, Pack};
use super::error::Error;
use super::heading::Heading;
use crate::level::share::{self, Envelope, Packer, Unpacker};
use crate::level::{Level, Theme, limits};

/// Whether `text` is meant as a pack's code, sound or not.
pub fn is_code(text: &str) -> bool {
    Envelope::PACK.begins(text)
}

/// The code of the levels of `pack` that loaded.
pub fn encode(pack: &Pack) -> Result<String, Error> {
    let mut out = Packer(Vec::new());
    out.bytes(pack.name.as_bytes());
    out.bytes(pack.blurb.as_bytes());
    out.number(pack.chapters().len() as u32);
    for chapter in pack.chapters() {
        out.bytes(chapter.name.as_bytes());
        out.bytes(chapter.blurb.as_bytes());
        out.number(chapter.theme as u8);
        out.number(chapter.levels.len() as u32);
        for entry in &pack.levels()[chapter.levels.clone()] {
            write_level(&mut out, entry)?;
        }
    }
    // What is written must open again, and a command reads no more of a stream than of a file.
    let fits = out.0.len() <= Envelope::PACK.most_bytes;
    let code = fits.then(|| Envelope::PACK.seal(Envelope::PACK.newest, &out.0));
    (code.filter(|code| code.len() < limits::FILE_BYTES)).ok_or(Error::TooLarge)
}

fn write_level(out: &mut Packer, entry: &Entry) -> Result<(), Error> {
    let unfit = |invalid| Error::Unfit(entry.path.clone(), invalid);
    let (version, packed) = share::pack(entry.level.draft()).map_err(unfit)?;
    out.bytes(entry.path.as_bytes());
    out.number(entry.is_side_room);
    out.number(version);
    out.bytes(&packed);
    Ok(())
}

/// The pack in `code`, which may be wrapped or quoted as a level's may.
pub fn decode(code: &str) -> Result<Pack, Error> {
    let (_, contents) = Envelope::PACK.open(code).map_err(|error| match error {
        share::Error::TooLarge => Error::TooLarge,
        error => error.into(),
    })?;
    let input = &mut Unpacker(&contents);
    let mut pack = Pack::new(words(input)?, words(input)?);
    for _ in 0..count(input)? {
        pack.add_chapter(&Heading {
            name: words(input)?,
            blurb: words(input)?,
            theme: input.one_of(Theme::ALL)?,
            side_rooms: Vec::new(),
        });
        for _ in 0..count(input)? {
            let (path, is_side_room) = (words(input)?, input.one_of(&[false, true])?);
            let level = read_level(input)?;
            pack.add(path, level, is_side_room)?;
        }
    }
    (input.0.is_empty().then_some(pack)).ok_or(share::Error::Damaged.into())
}

fn read_level(input: &mut Unpacker) -> Result<Level, share::Error> {
    let (version, packed) = (input.number()?, input.bytes()?);
    if version > Envelope::LEVEL.newest {
        return Err(share::Error::Newer(version));
    } else if packed.len() > Envelope::LEVEL.most_bytes {
        return Err(share::Error::TooLarge);
    }
    Ok(Level::at_once(share::unpack(version, packed)?)?)
}

/// The length of a list that is never empty.
fn count(input: &mut Unpacker) -> Result<u32, share::Error> {
    (Some(input.number()?).filter(|&count| count > 0)).ok_or(share::Error::Damaged)
}

fn words(input: &mut Unpacker) -> Result<String, Error> {
    let fits = |text: &String| text.chars().count() <= limits::TEXT_CHARS;
    Some(input.text()?).filter(fits).ok_or(Error::TooLarge)
}
