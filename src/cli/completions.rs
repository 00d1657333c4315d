//! `warmfront completions`.

use std::io::{self, Write};

use clap_complete::Shell;

use super::status::{Failure, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> Result<Status, Failure> {
    // The generator panics if a write fails, so it is kept away from the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "warmfront", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
