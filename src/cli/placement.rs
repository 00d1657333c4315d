//! The flags that say which pieces to place and how long to run.

use std::num::IntErrorKind;

use super::status::Failure;
use crate::level::{Level, named_place};
use crate::rules::{Facing, Kind, Piece, Placement, Pos, Power};

#[derive(Debug, clap::Args)]
pub struct PlacementArgs {
    /// Place a heater, counting rows and columns from 1; FACING is up, down, left or right, and
    /// POWER is 5 if left out. Repeat it for each heater
    #[arg(long, value_name = "ROW,COL,FACING[,POWER]", value_parser = |text: &str| fan(text, Kind::Heater))]
    place: Vec<Piece>,
    /// Place a cooler, in the same way
    #[arg(long, value_name = "ROW,COL,FACING[,POWER]", value_parser = |text: &str| fan(text, Kind::Cooler))]
    cooler: Vec<Piece>,
    /// Stand a screen on one side of a cell: up, down, left or right
    #[arg(long, value_name = "ROW,COL,SIDE", value_parser = screen)]
    screen: Vec<Piece>,
    /// Place the level's stored solution
    #[arg(long, conflicts_with_all = ["place", "cooler", "screen"])]
    solution: bool,
    /// Stop at tick N at the latest
    #[arg(long, value_name = "N", value_parser = ticks, allow_negative_numbers = true)]
    ticks: Option<u32>,
}

impl PlacementArgs {
    /// The pieces that the flags ask for, if they are legal in `level`.
    pub fn pieces(&self, level: &Level) -> Result<Placement, Failure> {
        let flagged = self.place.iter().chain(&self.cooler).chain(&self.screen);
        let placement = match level.draft().stored_solution() {
            _ if !self.solution => flagged.copied().collect(),
            Some(solution) => solution,
            None => return Err(Failure::new("this level has no stored solution")),
        };
        let Err((index, refusal)) = level.puzzle().check_pieces(&placement) else {
            return Ok(placement);
        };
        let piece = placement.pieces()[index];
        let (place, why) = (named_place(piece), refusal.said_of(piece.kind()));
        Err(Failure::new(match piece {
            _ if self.solution => format!("the stored solution is illegal at {place}: {why}"),
            Piece::Screen(_) => format!("cannot place {place}: {why}"),
            Piece::Heater(_) | Piece::Cooler(_) => {
                format!("cannot place a {} at {place}: {why}", piece.kind().name())
            }
        }))
    }

    /// The tick to stop at, if the run has not ended by then.
    pub fn last_tick(&self) -> u32 {
        self.ticks.unwrap_or(u32::MAX)
    }
}

/// A placement as the flags that ask for it.
pub fn flags(placement: &Placement) -> String {
    let flag = |piece: Piece| {
        let (pos, facing) = piece.place();
        let place = format!("{},{},{facing}", pos.row_number(), pos.col_number());
        match piece.kind() {
            Kind::Heater(power) => format!("--place {place},{power}"),
            Kind::Cooler(power) => format!("--cooler {place},{power}"),
            Kind::Screen => format!("--screen {place}"),
        }
    };
    match placement.is_empty() {
        true => "nothing placed".to_owned(),
        false => placement.iter().map(flag).collect::<Vec<_>>().join(" "),
    }
}

fn fan(text: &str, kind: fn(Power) -> Kind) -> Result<Piece, &'static str> {
    let parts: Vec<_> = text.split(',').map(str::trim).collect();
    let (row, col, facing, power) = match parts[..] {
        [row, col, facing] => (row, col, facing, Some(Power::CLASSIC)),
        [row, col, facing, power] => (row, col, facing, power.parse().ok().and_then(Power::new)),
        _ => return Err("write ROW,COL,FACING or ROW,COL,FACING,POWER, such as 2,4,left"),
    };
    let pos = cell(row, col)?;
    let facing = side(facing).ok_or("FACING is up, down, left or right")?;
    Ok(kind(power.ok_or("POWER is a whole number from 1 to 9")?).at(pos, facing))
}

fn screen(text: &str) -> Result<Piece, &'static str> {
    let [row, col, name] = text.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
        return Err("write ROW,COL,SIDE, such as 2,4,left");
    };
    let pos = cell(row, col)?;
    Ok(Kind::Screen.at(pos, side(name).ok_or("SIDE is up, down, left or right")?))
}

fn cell(row: &str, col: &str) -> Result<Pos, &'static str> {
    let from_one = |number: &str| number.parse::<u16>().ok()?.checked_sub(1);
    let pos = from_one(row).zip(from_one(col));
    let (row, col) = pos.ok_or("ROW and COL name a cell of the board, counting from 1")?;
    Ok(Pos::new(row, col))
}

fn side(name: &str) -> Option<Facing> {
    (Facing::ALL.into_iter()).find(|side| name.eq_ignore_ascii_case(side.name()))
}

fn ticks(text: &str) -> Result<u32, &'static str> {
    match text.parse() {
        Ok(ticks @ 1..) => Ok(ticks),
        // Any number past the deadline means the same.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX),
        _ => Err("N is a whole number, 1 or more"),
    }
}
