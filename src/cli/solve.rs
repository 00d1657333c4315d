//! `warmfront solve`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use super::driver::{self, Driver, Stopped};
use super::figures;
use super::input::Input;
use super::json::{JsonNearest, JsonPiece, json_pieces};
use super::search::{Found, search};
use super::status::{Failure, Status, note};
use super::write_back::Destination;
use crate::level::{Level, printable};
use crate::rules::{Placement, Score};
use crate::solver::{Census, Histogram, Nearest, Search, Solution};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level file, a classic file, a share code, or - for standard input
    file: PathBuf,
    /// Also run every placement, and count the wins at each tick
    #[arg(long)]
    histogram: bool,
    /// Also list the N best winning placements, or all if there are fewer
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    top: Option<NonZeroUsize>,
    /// Store the placement as the level's solution, if it is proven best and FILE is a RON file
    #[arg(long)]
    write: bool,
    /// Stop after this long, with the best win found so far
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    #[arg(value_parser = driver::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Search on N threads; the answer is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    /// Print the answer as one JSON object
    #[arg(long)]
    json: bool,
}

fn count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("N is a whole number, 1 or more"))
}

/// What was found out in the time allowed.
struct Answer {
    best: Option<(Score, Placement)>,
    /// Why `best` is unproven, if it is.
    stopped: Option<Stopped>,
    no_win_by: u32,
    histogram: Option<Histogram>,
    nearest: Option<Nearest>,
    top: Option<Vec<Solution>>,
}

#[derive(Serialize)]
struct Json<'a> {
    status: &'a str,
    ticks: Option<u32>,
    placement: Option<Vec<JsonPiece>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<JsonWin>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<&'a BTreeMap<u32, u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<JsonNearest>,
}

#[derive(Serialize)]
struct JsonWin {
    ticks: u32,
    placement: Vec<JsonPiece>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let input = Input::open(&args.file)?;
    let driver = Driver::new(args.time_limit, args.threads.map(usize::from))?;
    driver.catch_interrupts();
    let loaded = input.level(|| driver.may_go_on())?;
    let level = &loaded.level;
    let destination = args.write.then(|| Destination::of(&input, loaded.format));
    let destination = destination.transpose()?;

    let mut answer = Answer::search(level, &driver);
    if let Some(count) = args.top
        && let Err(stopped) = answer.rank(count, level, &driver)
    {
        note(format_args!(
            "the list of the best was cut short: {stopped}"
        ));
    }
    if args.histogram {
        match answer.count(level, &driver) {
            Ok(histogram) => answer.histogram = Some(histogram),
            Err(stopped) => note(format_args!("the count was cut short: {stopped}")),
        }
    }
    if answer.best.is_none() && answer.stopped.is_none() {
        let describe = |_: &_| "unsolvable; looking for the nearest miss".to_owned();
        match driver.run(&mut Nearest::find(level.puzzle()), describe) {
            Ok(nearest) => answer.nearest = nearest,
            Err(stopped) => note(format_args!("the nearest miss was not found: {stopped}")),
        }
    }
    // Neither a failure to store nor a closed pipe should cost the other result.
    let stored = destination.map_or(Ok(()), |it| answer.store(&it, level));
    let mut text = Vec::new();
    match args.json {
        true => answer.write_json(&mut text)?,
        false => answer.write_text(level, &mut text)?,
    }
    let printed = anstream::stdout().write_all(&text);
    stored?;
    printed?;
    Ok(match answer.proven() {
        Some(_) => Status::Done,
        None => Status::No,
    })
}

impl Answer {
    fn search(level: &Level, driver: &Driver) -> Self {
        let Found {
            best,
            stopped,
            no_win_by,
        } = search(level, driver);
        let found = best.map(|it| (it.score, it.pieces));
        let stored = level.par().zip(level.par_placement());
        Self {
            // A search that is cut short may not have caught up with the level's own solution.
            best: found.into_iter().chain(stored).min_by_key(|it| it.0),
            stopped,
            no_win_by,
            histogram: None,
            nearest: None,
            top: None,
        }
    }

    fn rank(&mut self, count: NonZeroUsize, level: &Level, driver: &Driver) -> Result<(), Stopped> {
        let puzzle = level.puzzle();
        let mut search = Search::top(puzzle, count, self.no_win_by);
        driver.run(&mut search, |it| figures::search_progress(it, puzzle))?;
        // Of several equally good, the one on show is the first in the list.
        if let Some(first) = search.best() {
            self.best = Some((first.score, first.pieces.clone()));
        }
        self.top = Some(search.wins().cloned().collect());
        Ok(())
    }

    fn count(&self, level: &Level, driver: &Driver) -> Result<Histogram, Stopped> {
        if level.puzzle().offered().next().is_some() || self.stopped.is_some() {
            return driver.run(&mut Census::exact(level.puzzle()), figures::census_progress);
        }
        // The search has run the only placement.
        Ok(Histogram {
            sampled: false,
            tried: 1,
            wins: self
                .best
                .iter()
                .map(|(score, _)| (score.ticks, 1))
                .collect(),
            placements: 1.0,
            estimated: false,
        })
    }

    fn proven(&self) -> Option<&(Score, Placement)> {
        self.best.as_ref().filter(|_| self.stopped.is_none())
    }

    fn store(&self, destination: &Destination, level: &Level) -> Result<(), Failure> {
        let name = destination.name();
        let Some((score, placement)) = self.proven() else {
            note(format_args!(
                "{name} is unchanged: there is no proven solution"
            ));
            return Ok(());
        };
        if level.par() == Some(*score) {
            note(format_args!("{name} is unchanged: its solution is as good"));
            return Ok(());
        }
        let mut draft = level.draft().clone();
        draft.set_solution(Some(placement));
        destination.write(&draft)?;
        note(format_args!("stored the solution in {name}"));
        Ok(())
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let (best, histogram) = (self.best.as_ref(), self.histogram.as_ref());
        let json = Json {
            status: match (self.stopped, best) {
                (Some(_), _) => "time_limit",
                (None, Some(_)) => "optimal",
                (None, None) => "unsolvable",
            },
            ticks: best.map(|(score, _)| score.ticks),
            placement: best.map(|(_, pieces)| json_pieces(pieces)),
            at_least: self.stopped.map(|_| self.no_win_by.saturating_add(1)),
            solutions: self.top.as_ref().map(|top| {
                let win = |it: &Solution| JsonWin {
                    ticks: it.score.ticks,
                    placement: json_pieces(&it.pieces),
                };
                top.iter().map(win).collect()
            }),
            placements: histogram.map(|it| it.tried),
            wins: histogram.map(|it| &it.wins),
            nearest: self.nearest.as_ref().map(JsonNearest::from),
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    fn write_text(&self, level: &Level, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", printable(&level.draft().name))?;
        let score = self.best.as_ref().map(|it| it.0.in_words(level.puzzle()));
        match (self.stopped, score) {
            (None, Some(score)) => writeln!(out, "optimal: {score}")?,
            (None, None) => {
                let deadline = level.puzzle().deadline();
                writeln!(out, "unsolvable: no placement wins by tick {deadline}")?;
            }
            (Some(why), Some(score)) => {
                writeln!(out, "unproven, {why}: the best so far is {score}")?;
            }
            (Some(why), None) => writeln!(out, "unproven, {why}: no win found so far")?,
        }
        for piece in self.best.iter().flat_map(|(_, pieces)| pieces.iter()) {
            writeln!(out, "{piece}")?;
        }
        if self.stopped.is_some() && self.no_win_by > 0 {
            writeln!(out, "nothing wins by tick {}", self.no_win_by)?;
        }
        for (win, place) in self.top.iter().flatten().zip(1..) {
            writeln!(out, "{place}. {}", win.score.in_words(level.puzzle()))?;
            (win.pieces.iter()).try_for_each(|piece| writeln!(out, "   {piece}"))?;
        }
        (self.histogram.iter()).try_for_each(|it| figures::write_histogram(it, out))?;
        let mut nearest = self.nearest.iter().flat_map(figures::nearest_lines);
        nearest.try_for_each(|line| writeln!(out, "{line}"))
    }
}
