//! `warmfront share`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::input;
use super::status::{Failure, Status};
use crate::level::share;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level file, a classic file, a share code, or - for standard input
    file: PathBuf,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let code = share::encode(&input::load(&args.file)?.level)?;
    writeln!(io::stdout(), "{code}")?;
    Ok(Status::Done)
}
