//! `warmfront run`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::board::BoardText;
use super::input;
use super::placement::PlacementArgs;
use super::status::{Failure, Status};
use crate::level::{Level, printable};
use crate::picture::goal_labels;
use crate::rules::{Degrees, Heater, Outcome};
use crate::sim::Simulation;

/// The most goal cells to list under the board.
const GOALS_LISTED: usize = 12;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level file, a classic file, a share code, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    placement: PlacementArgs,
    /// Print the outcome, the tick and the temperatures as one JSON object
    #[arg(long)]
    json: bool,
}

/// A run, as far as it went.
struct Run {
    level: Level,
    heaters: Vec<Heater>,
    tick: u32,
    outcome: Option<Outcome>,
    temperatures: Vec<Degrees>,
}

#[derive(Serialize)]
struct Json<'a> {
    outcome: &'a str,
    tick: u32,
    temperatures: Vec<&'a [Degrees]>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let level = input::load(&args.file)?.level;
    let heaters = args.placement.heaters(&level)?;
    let mut simulation = Simulation::new(level.puzzle(), &heaters);
    let outcome = simulation
        .run_to(args.placement.last_tick())
        .map(|ending| ending.outcome);
    let (tick, temperatures) = (simulation.clock().tick, simulation.temperatures());
    let run = Run {
        level,
        heaters,
        tick,
        outcome,
        temperatures,
    };

    let mut text = Vec::new();
    match args.json {
        true => run.write_json(&mut text)?,
        false => run.write_text(&mut text)?,
    }
    anstream::stdout().write_all(&text)?;
    Ok(match outcome {
        None | Some(Outcome::Won) => Status::Done,
        Some(Outcome::Overheated | Outcome::TimedOut) => Status::No,
    })
}

impl Run {
    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let outcome = match self.outcome {
            None => "running",
            Some(Outcome::Won) => "won",
            Some(Outcome::Overheated) => "overheated",
            Some(Outcome::TimedOut) => "timed_out",
        };
        let cols = self.level.puzzle().board().size().cols;
        let temperatures = self.temperatures.chunks(cols.into()).collect();
        serde_json::to_writer(
            &mut *out,
            &Json {
                outcome,
                tick: self.tick,
                temperatures,
            },
        )?;
        writeln!(out)
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", printable(&self.level.draft().name))?;
        BoardText::new(&self.level, &self.heaters, &self.temperatures).write(out)?;
        for heater in &self.heaters {
            writeln!(out, "heater of {heater}")?;
        }
        self.write_goals(out)?;
        let tick = self.tick;
        match (self.outcome, self.level.par()) {
            (Some(Outcome::Won), Some(par)) => {
                writeln!(out, "won at tick {tick} (par {})", par.ticks)
            }
            (Some(Outcome::Won), None) => writeln!(out, "won at tick {tick}"),
            (Some(Outcome::Overheated), _) => writeln!(out, "overheated at tick {tick}"),
            (Some(Outcome::TimedOut), _) => writeln!(out, "timed out at tick {tick}"),
            (None, _) => writeln!(out, "still running at tick {tick}"),
        }
    }

    /// Lists the goal cells: first those that are too warm, then those too cold.
    fn write_goals(&self, out: &mut impl Write) -> io::Result<()> {
        let puzzle = self.level.puzzle();
        let held = |pos| self.temperatures[puzzle.board().size().index(pos)];
        let mut goals: Vec<_> = puzzle.goals().iter().zip(goal_labels(puzzle)).collect();
        goals.sort_by_key(|(goal, _)| {
            let (band, degrees) = (goal.band, held(goal.pos));
            (!band.too_warm(degrees), !band.too_cold(degrees))
        });
        for (goal, label) in goals.iter().take(GOALS_LISTED) {
            let (pos, band, degrees) = (goal.pos, goal.band, held(goal.pos));
            let verdict = match band.max {
                Some(max) if degrees > max => format!(", {}° too warm", degrees - max),
                _ if degrees < band.min => format!(", {}° too cold", band.min - degrees),
                _ => String::new(),
            };
            writeln!(
                out,
                "goal {label} at {pos} wants {band} and has {degrees}°{verdict}"
            )?;
        }
        match goals.len().saturating_sub(GOALS_LISTED) {
            0 => Ok(()),
            rest => writeln!(out, "and {rest} more"),
        }
    }
}
