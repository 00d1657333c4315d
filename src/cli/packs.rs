//! What a command's PACK stands for: a folder, a pack's code, or one level.

use std::path::Path;

use super::input::{self, Input};
use super::overwrite;
use super::status::Failure;
use crate::level::{Level, decode_text};
use crate::pack::folder::{self, Hidden};
use crate::pack::{self, Pack, code};

/// What an argument holds.
pub enum Given {
    Level(Box<Level>),
    Pack(Box<Pack>),
}

pub fn is_folder(argument: &Path) -> bool {
    argument != "-" && argument.is_dir()
}

/// Reads whatever `argument` names. Warnings, and the errors of a pack's broken levels, go to
/// standard error.
pub fn load(argument: &Path) -> Result<Given, Failure> {
    if is_folder(argument) {
        for file in folder::files(argument, Hidden::Skipped).flatten() {
            overwrite::check_streams(&file)?;
        }
        let pack = folder::read(argument)?;
        (pack.warnings.iter().chain(&pack.broken)).for_each(input::print);
        return Ok(Given::Pack(pack.into()));
    }
    let input = Input::open(argument)?;
    Ok(match coded_in(&input) {
        Some(pack) => Given::Pack(pack?.into()),
        None => Given::Level(input.level(|| true)?.level.into()),
    })
}

/// The pack, if `input` is meant as a pack's code. A long one fits only a file or standard input.
pub fn coded_in(input: &Input) -> Option<Result<Pack, pack::Error>> {
    let (text, _) = decode_text(&input.bytes, &input.origin).ok()?;
    code::is_code(&text).then(|| code::decode(&text))
}

/// The code of `pack`, unless a level would be missing from it.
pub fn whole_code(pack: &Pack) -> Result<String, Failure> {
    let names = Vec::from_iter(pack.broken.iter().map(|report| report.origin()));
    match names[..] {
        [] => Ok(code::encode(pack)?),
        [name] => Err(Failure::new(format_args!(
            "{name} does not load: mend it, or take it out of the pack"
        ))),
        [first, ..] => Err(Failure::new(format_args!(
            "{first} and {} more do not load: mend them, or take them out of the pack",
            names.len() - 1
        ))),
    }
}

impl From<pack::Error> for Failure {
    fn from(error: pack::Error) -> Self {
        match error {
            pack::Error::Broken(reports) => {
                reports.iter().for_each(input::print);
                Self::Silent
            }
            error => Self::new(error),
        }
    }
}
