//! `warmfront generate`.

use std::io::{self, Write};
use std::time::Duration;

use clap::builder::PossibleValue;

use super::driver::Driver;
use super::status::{Failure, Status};
use crate::level;
use crate::solver::{Difficulty, Generator, Sort, Sorts};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Any whole number from 0; the same seed gives the same level on every machine
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: u64,
    /// How rare a win is, and how often moving one piece at a time gets stuck
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    difficulty: Difficulty,
    /// Build the level round these too, each of which then changes its answer; separate them with
    /// commas [default: heaters alone]
    #[arg(
        long,
        value_enum,
        value_name = "SORTS",
        value_delimiter = ',',
        ignore_case = true
    )]
    pieces: Vec<Sort>,
}

impl clap::ValueEnum for Sort {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl clap::ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

fn seed(text: &str) -> Result<u64, String> {
    (text.parse()).map_err(|_| format!("N is a whole number from 0 to {}", u64::MAX))
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let (seed, difficulty, sorts) = (args.seed, args.difficulty, Sorts::from(args.pieces));
    let describe = |generator: &Generator| format!("{} rooms tried", generator.rooms());
    let level = Driver::new(Duration::MAX, None)?
        .run(
            &mut Generator::with_pieces(seed, difficulty, sorts),
            describe,
        )
        .map_err(Failure::new)?;
    let mut flags = format!("--seed {seed} --difficulty {difficulty}");
    if !sorts.is_empty() {
        flags += &format!(" --pieces {sorts}");
    }
    let origin = format!("// Made by `warmfront generate {flags}`.\n");
    io::stdout().write_all((origin + &level::to_ron(level.draft())).as_bytes())?;
    Ok(Status::Done)
}
