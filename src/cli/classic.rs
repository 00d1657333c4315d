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
    let ending = Simulation::new(level.puzzle(), &[]).run_to(LAST_TICK);
    let win = ending.filter(|ending| ending.outcome == Outcome::Won);
    writeln!(
        io::stdout(),
        "{}",
        win.map_or(LAST_TICK + 1, |win| win.tick)
    )?;
    Ok(Status::Done)
}
