//! `warmfront convert`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::input;
use super::status::{Failure, Status};
use crate::level;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level file, a classic file, a share code, or - for standard input
    file: PathBuf,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let level = input::load(&args.file)?.level;
    let text = level::to_ron_checked(level.draft())?;
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Done)
}
