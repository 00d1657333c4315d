//! `warmfront share`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::packs::{self, Given};
use super::status::{Failure, Status};
use crate::level::share;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level file, a classic file, a pack's folder, a share code, or - for standard input
    file: PathBuf,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let code = match packs::load(&args.file)? {
        Given::Level(level) => share::encode(&level)?,
        Given::Pack(pack) => packs::whole_code(&pack)?,
    };
    writeln!(io::stdout(), "{code}")?;
    Ok(Status::Done)
}
