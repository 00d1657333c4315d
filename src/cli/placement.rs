//! The flags that say which heaters to place and how long to run.

use std::num::IntErrorKind;

use super::status::Failure;
use crate::level::{HeaterEntry, Level};
use crate::rules::{Facing, Heater, Pos, Power};

#[derive(Debug, clap::Args)]
pub struct PlacementArgs {
    /// Place a heater, counting rows and columns from 1; FACING is up, down, left or right, and
    /// POWER is 5 if left out. Repeat it for each heater
    #[arg(long, value_name = "ROW,COL,FACING[,POWER]", value_parser = heater)]
    place: Vec<Heater>,
    /// Place the level's stored solution
    #[arg(long, conflicts_with = "place")]
    solution: bool,
    /// Stop at tick N at the latest
    #[arg(long, value_name = "N", value_parser = ticks, allow_negative_numbers = true)]
    ticks: Option<u32>,
}

impl PlacementArgs {
    /// The heaters that the flags ask for, if they are legal in `level`.
    pub fn heaters(&self, level: &Level) -> Result<Vec<Heater>, Failure> {
        let heaters = match &level.draft().solution {
            _ if !self.solution => &self.place,
            Some(solution) => solution,
            None => return Err(Failure::new("this level has no stored solution")),
        };
        level
            .puzzle()
            .check_placement(heaters)
            .map_err(|(index, refusal)| {
                let cell = HeaterEntry::from(heaters[index]).cell();
                let lead = match self.solution {
                    true => "the stored solution is illegal",
                    false => "cannot place a heater",
                };
                Failure::new(format_args!("{lead} at {cell}: {refusal}"))
            })?;
        Ok(heaters.clone())
    }

    /// The tick to stop at, if the run has not ended by then.
    pub fn last_tick(&self) -> u32 {
        self.ticks.unwrap_or(u32::MAX)
    }
}

fn heater(text: &str) -> Result<Heater, &'static str> {
    let parts: Vec<_> = text.split(',').map(str::trim).collect();
    let (row, col, facing, power) = match parts[..] {
        [row, col, facing] => (row, col, facing, Some(Power::CLASSIC)),
        [row, col, facing, power] => (row, col, facing, power.parse().ok().and_then(Power::new)),
        _ => return Err("write ROW,COL,FACING or ROW,COL,FACING,POWER, such as 2,4,left"),
    };
    let from_one = |number: &str| number.parse::<u16>().ok()?.checked_sub(1);
    let pos = from_one(row)
        .zip(from_one(col))
        .map(|(row, col)| Pos::new(row, col));
    let facing = Facing::ALL
        .into_iter()
        .find(|side| facing.eq_ignore_ascii_case(side.name()));
    Ok(Heater::new(
        pos.ok_or("ROW and COL name a cell of the board, counting from 1")?,
        facing.ok_or("FACING is up, down, left or right")?,
        power.ok_or("POWER is a whole number from 1 to 9")?,
    ))
}

fn ticks(text: &str) -> Result<u32, &'static str> {
    match text.parse() {
        Ok(ticks @ 1..) => Ok(ticks),
        // Any number past the deadline means the same.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX),
        _ => Err("N is a whole number, 1 or more"),
    }
}
