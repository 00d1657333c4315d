//! `warmfront tune`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use super::driver::{self, Driver, Stopped};
use super::input::Input;
use super::json::{JsonFairness, JsonPiece, json_pieces};
use super::placement::flags;
use super::review::fairness_lines;
use super::status::{Failure, Status, note};
use super::write_back::Destination;
use crate::level::{Draft, Level, named_place, printable};
use crate::rules::{Degrees, Placement};
use crate::solver::{Aim, Change, Number, Obstacle, Tune, Tuned, Untuned};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level file with a solution and a decoy, a share code, or - for standard input
    file: PathBuf,
    /// Go up to 20 degrees and ticks further for each test of fairness that it gains: slack, a
    /// decoy that fails widely, and greed that fails
    #[arg(long)]
    fair: bool,
    /// Put the numbers into FILE, which keeps everything else as it is typed
    #[arg(long)]
    write: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    #[arg(value_parser = driver::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Print the answer as one JSON object
    #[arg(long)]
    json: bool,
}

/// What was found out in the time allowed.
enum Answer {
    Tuned(Tuned),
    /// These numbers would do, if the level had a legal decoy.
    NoDecoy(Tuned),
    Untuned(Untuned),
    Stopped(Stopped, Option<Obstacle>),
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let input = Input::open(&args.file)?;
    let driver = Driver::new(args.time_limit, None)?;
    driver.catch_interrupts();
    let loaded = input.level(|| driver.may_go_on())?;
    let (level, puzzle) = (&loaded.level, loaded.level.puzzle());
    let solution = meant_solution(level)?;
    let destination = args.write.then(|| Destination::of(&input, loaded.format));
    let destination = destination.transpose()?;

    let decoy = (level.draft().stored_decoy()).filter(|it| puzzle.check_pieces(it).is_ok());
    let aim = if args.fair { Aim::Fair } else { Aim::Nearest };
    let mut tune = Tune::new(puzzle, &solution, decoy.as_ref(), aim);
    let answer = match driver.run(&mut tune, |_| "tuning".to_owned()) {
        Ok(Ok(tuned)) if decoy.is_some() => Answer::Tuned(tuned),
        Ok(Ok(tuned)) => Answer::NoDecoy(tuned),
        Ok(Err(untuned)) => Answer::Untuned(untuned),
        Err(why) => Answer::Stopped(why, tune.obstacle()),
    };
    // Neither a failure to store nor a closed pipe should cost the other result.
    let stored = destination.map_or(Ok(()), |it| answer.store(&it, level.draft()));
    let mut text = Vec::new();
    match args.json {
        true => answer.write_json(level.draft(), &mut text)?,
        false => answer.write_text(level.draft(), aim, &mut text)?,
    }
    let printed = anstream::stdout().write_all(&text);
    stored?;
    printed?;
    Ok(answer.tuned().map_or(Status::No, |_| Status::Done))
}

fn meant_solution(level: &Level) -> Result<Placement, Failure> {
    let solution = level.draft().stored_solution().ok_or_else(|| {
        Failure::new(
            "this level has no stored solution: write the win that you mean as its `solution`, or let `warmfront solve --write` store the best one",
        )
    })?;
    let Err((index, refusal)) = level.puzzle().check_pieces(&solution) else {
        return Ok(solution);
    };
    let piece = solution.pieces()[index];
    let (place, why) = (named_place(piece), refusal.said_of(piece.kind()));
    Err(Failure::new(format_args!(
        "the stored solution is illegal at {place}: {why}"
    )))
}

#[derive(Serialize)]
struct Json {
    status: &'static str,
    #[serde(flatten)]
    numbers: Option<JsonNumbers>,
    rival: Option<Vec<JsonPiece>>,
    problems: Vec<String>,
}

#[derive(Serialize)]
struct JsonNumbers {
    distance: u32,
    changes: Vec<JsonChange>,
    goals: BTreeMap<char, JsonBand>,
    deadline: u32,
    ticks: u32,
    #[serde(flatten)]
    fairness: JsonFairness,
}

#[derive(Serialize)]
struct JsonBand {
    min: Degrees,
    max: Option<Degrees>,
}

#[derive(Serialize)]
struct JsonChange {
    number: &'static str,
    goal: Option<char>,
    from: i32,
    to: i32,
}

impl JsonNumbers {
    fn new(tuned: &Tuned, draft: &Draft) -> Self {
        let mut draft = draft.clone();
        tuned.apply(&mut draft);
        let change = |&Change { number, from, to }| JsonChange {
            number: match number {
                Number::Minimum(_) => "min",
                Number::Maximum(_) => "max",
                Number::Deadline => "deadline",
            },
            goal: number.letter().map(|letter| letter.get()),
            from,
            to,
        };
        let goals = draft.goals.iter().map(|(letter, spec)| {
            let (min, max) = (spec.band.min, spec.band.max);
            (letter.get(), JsonBand { min, max })
        });
        Self {
            distance: tuned.distance(),
            changes: tuned.changes.iter().map(change).collect(),
            goals: goals.collect(),
            deadline: draft.deadline,
            ticks: tuned.par,
            fairness: JsonFairness::new(|test| tuned.fairness.holds(test)),
        }
    }
}

impl Answer {
    fn tuned(&self) -> Option<&Tuned> {
        match self {
            Self::Tuned(tuned) => Some(tuned),
            Self::NoDecoy(_) | Self::Untuned(_) | Self::Stopped(..) => None,
        }
    }

    fn obstacle(&self) -> Option<&Obstacle> {
        match self {
            Self::Tuned(_) | Self::NoDecoy(_) => None,
            Self::Untuned(untuned) => Some(&untuned.obstacle),
            Self::Stopped(_, obstacle) => obstacle.as_ref(),
        }
    }

    /// Why there are no numbers, if there are none.
    fn problem(&self) -> Option<String> {
        let what = match self {
            Self::Tuned(_) => return None,
            Self::NoDecoy(_) => "no numbers will do: `check --strict` needs a legal `decoy`".into(),
            Self::Untuned(it) if it.is_proven => "no numbers will do".into(),
            Self::Untuned(_) => "no numbers found, with too many left to try".into(),
            Self::Stopped(why, _) => format!("no numbers found, {why}"),
        };
        Some((self.obstacle()).map_or_else(|| what.clone(), |why| format!("{what}: {why}")))
    }

    fn store(&self, destination: &Destination, draft: &Draft) -> Result<(), Failure> {
        let name = destination.name();
        match self.tuned().filter(|it| !it.changes.is_empty()) {
            Some(tuned) => {
                let mut draft = draft.clone();
                tuned.apply(&mut draft);
                destination.write(&draft)?;
                note(format_args!("stored the numbers in {name}"));
            }
            None => note(format_args!("{name} is unchanged")),
        }
        Ok(())
    }

    fn write_json(&self, draft: &Draft, out: &mut impl Write) -> io::Result<()> {
        let json = Json {
            status: match self {
                Self::Tuned(tuned) if tuned.changes.is_empty() => "unchanged",
                Self::Tuned(_) => "tuned",
                Self::Untuned(it) if !it.is_proven => "gave_up",
                Self::NoDecoy(_) | Self::Untuned(_) => "impossible",
                Self::Stopped(..) => "time_limit",
            },
            numbers: self.tuned().map(|tuned| JsonNumbers::new(tuned, draft)),
            rival: self.obstacle().and_then(Obstacle::rival).map(json_pieces),
            problems: Vec::from_iter(self.problem()),
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    fn write_text(&self, draft: &Draft, aim: Aim, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", printable(&draft.name))?;
        let mut lines = Vec::from_iter(self.problem());
        match self {
            Self::Tuned(tuned) => {
                lines.push(match tuned.distance() {
                    0 => "it passes as it is".to_owned(),
                    distance => format!("tuned, at a distance of {distance}"),
                });
                lines.extend(tuned.changes.iter().map(|it| format!("  {it}")));
                let par = tuned.par;
                lines.push(format!(
                    "par is tick {par}, proven; stable, with a key move"
                ));
                lines.extend(fairness_lines(&tuned.fairness));
                if aim == Aim::Nearest && tuned.fairness.missed().next().is_some() {
                    lines.push("`--fair` goes further, for numbers that pass these too".into());
                }
            }
            Self::NoDecoy(tuned) => lines.push(match &tuned.changes[..] {
                [] => "all else passes as it is".to_owned(),
                changes => format!("for all else, move {}", Change::listed(changes)),
            }),
            Self::Untuned(_) | Self::Stopped(..) => {
                let rival = self.obstacle().and_then(Obstacle::rival);
                lines.extend(rival.map(|it| format!("the rival: {}", flags(it))));
            }
        }
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}
