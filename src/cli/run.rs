//! `warmfront run`.

use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::board::BoardText;
use super::compare::{self, Comparison};
use super::placement::PlacementArgs;
use super::status::{Failure, Status};
use super::trace::Trace;
use super::{input, overwrite};
use crate::level::{Level, printable};
use crate::picture::goal_labels;
use crate::rules::{Degrees, Effect, Outcome, Placement, RunState, Thermostat};
use crate::sim::Simulation;

/// The most goal cells, or fixed pieces, to list under the board.
const LISTED: usize = 12;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level file, a classic file, a share code, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    placement: PlacementArgs,
    /// Print the outcome, the tick and the temperatures as one JSON object
    #[arg(long)]
    json: bool,
    /// Print the board after each phase of each tick
    #[arg(long)]
    trace: bool,
    /// Read the boards that another program printed, one for each tick or with --trace three, and
    /// name the first cell that differs; - for standard input
    #[arg(long, value_name = "BOARDS")]
    compare: Option<PathBuf>,
}

/// A run, as far as it went.
struct Run {
    level: Level,
    placement: Placement,
    tick: u32,
    outcome: Option<Outcome>,
    state: RunState,
}

#[derive(Serialize)]
struct Json<'a> {
    outcome: &'a str,
    tick: u32,
    temperatures: Vec<&'a [Degrees]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Trace<'a>>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    if args.file == Path::new("-") && args.compare.as_ref() == Some(&args.file) {
        return Err(Failure::new(
            "the level and the boards cannot both be standard input",
        ));
    }
    let level = input::load(&args.file)?.level;
    let placement = args.placement.pieces(&level)?;
    if let Some(boards) = &args.compare {
        return compare_with(boards, &level, &placement, &args);
    }
    let mut simulation = Simulation::placed(level.puzzle(), &placement);
    let outcome = simulation
        .run_to(args.placement.last_tick())
        .map(|ending| ending.outcome);
    let run = Run {
        level,
        placement,
        tick: simulation.clock().tick,
        outcome,
        state: simulation.state(),
    };

    let trace = args.trace.then(|| Trace {
        puzzle: run.level.puzzle(),
        placement: &run.placement,
        ticks: run.tick,
    });
    let mut out = BufWriter::new(anstream::stdout());
    if args.json {
        run.write_json(trace, &mut out)?;
    } else {
        trace.map(|trace| trace.write(&mut out)).transpose()?;
        run.write_text(&mut out)?;
    }
    out.flush()?;
    Ok(match outcome {
        None | Some(Outcome::Won) => Status::Done,
        Some(Outcome::Overheated | Outcome::TimedOut) => Status::No,
    })
}

fn compare_with(
    boards: &Path,
    level: &Level,
    placement: &Placement,
    args: &Args,
) -> Result<Status, Failure> {
    overwrite::check_streams(boards)?;
    let (name, mut bytes) = (printable(&boards.to_string_lossy()), Vec::new());
    let read = match boards == "-" {
        true => io::stdin().read_to_end(&mut bytes),
        false => std::fs::File::open(boards).and_then(|mut it| it.read_to_end(&mut bytes)),
    };
    read.map_err(|error| Failure::new(format_args!("cannot read {name}: {error}")))?;
    let (text, cols) = (
        encoding_rs::UTF_8.decode(&bytes).0,
        level.puzzle().board().size().cols,
    );
    let rows = compare::rows(&text, cols.into());
    let comparison = Comparison::of(
        level.puzzle(),
        placement,
        rows,
        args.trace,
        args.placement.last_tick(),
    );
    if comparison.is_empty() {
        return Err(Failure::new(format_args!(
            "{name} holds no board: no line of it is {cols} whole numbers"
        )));
    }
    match args.json {
        true => comparison.write_json(&mut io::stdout())?,
        false => comparison.write_text(&mut io::stdout())?,
    }
    Ok(if comparison.agrees() {
        Status::Done
    } else {
        Status::No
    })
}

impl Run {
    fn write_json(&self, trace: Option<Trace>, out: &mut impl Write) -> io::Result<()> {
        let outcome = match self.outcome {
            None => "running",
            Some(Outcome::Won) => "won",
            Some(Outcome::Overheated) => "overheated",
            Some(Outcome::TimedOut) => "timed_out",
        };
        let cols = self.level.puzzle().board().size().cols;
        let temperatures = self.state.temperatures.chunks(cols.into()).collect();
        serde_json::to_writer(
            &mut *out,
            &Json {
                outcome,
                tick: self.tick,
                temperatures,
                trace,
            },
        )?;
        writeln!(out)
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", printable(&self.level.draft().name))?;
        BoardText::new(&self.level, &self.placement, &self.state.temperatures).write(out)?;
        for piece in self.level.draft().fixed.iter().take(LISTED) {
            writeln!(out, "fixed {piece}")?;
        }
        for piece in self.placement.iter() {
            writeln!(out, "{piece}")?;
        }
        self.write_thermostats(out)?;
        self.write_goals(out)?;
        let (held, hold) = (self.state.held, self.level.puzzle().hold());
        if hold > 1 {
            writeln!(out, "held for {held} of {hold} ticks")?;
        }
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

    fn write_thermostats(&self, out: &mut impl Write) -> io::Result<()> {
        let puzzle = self.level.puzzle();
        for &Thermostat {
            pos,
            digit,
            setting,
        } in puzzle.thermostats()
        {
            let reading = self.state.temperatures[puzzle.board().size().index(pos)];
            let state = match (setting.does, self.state.on.is_on(digit)) {
                (Effect::Open, true) => "on, with its doors open",
                (Effect::Open, false) => "off, with its doors shut",
                (Effect::Shut, true) => "on, with its doors shut",
                (Effect::Shut, false) => "off, with its doors open",
                (Effect::Cut, true) => "on, and cut the heaters",
                (Effect::Cut, false) => "off",
            };
            let at = setting.at;
            writeln!(
                out,
                "thermostat {digit} at {pos} reads {reading}° of {at}° and was {state}"
            )?;
        }
        Ok(())
    }

    /// Lists the goal cells: first those that are too warm, then those too cold.
    fn write_goals(&self, out: &mut impl Write) -> io::Result<()> {
        let puzzle = self.level.puzzle();
        let held = |pos| self.state.temperatures[puzzle.board().size().index(pos)];
        let mut goals: Vec<_> = puzzle.goals().iter().zip(goal_labels(puzzle)).collect();
        goals.sort_by_key(|(goal, _)| {
            let (band, degrees) = (goal.band, held(goal.pos));
            (!band.too_warm(degrees), !band.too_cold(degrees))
        });
        for (goal, label) in goals.iter().take(LISTED) {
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
        match goals.len().saturating_sub(LISTED) {
            0 => Ok(()),
            rest => writeln!(out, "and {rest} more"),
        }
    }
}
