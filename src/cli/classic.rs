//! `warmfront classic`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::input;
use super::status::{Failure, Status};
use crate::level::Draft;
use crate::rules::Outcome;
use crate::sim::Simulation;

/// The judge stops counting here.
const LAST_TICK: u32 = Draft::DEFAULT_DEADLINE;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level file, a classic file, a share code, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let level = input::load(&args.file)?.level;
    let answer = match Simulation::new(level.puzzle(), &[]).run_to(LAST_TICK) {
        // The judge's programs look for a goal that is too cold, and find none.
        _ if level.puzzle().goals().is_empty() => 1,
        Some(ending) if ending.outcome == Outcome::Won => ending.tick,
        _ => LAST_TICK + 1,
    };
    writeln!(io::stdout(), "{answer}")?;
    Ok(Status::Done)
}
