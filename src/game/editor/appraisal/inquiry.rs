//! The solver's jobs, taken in turns.

use crate::game::background::Slice;
use crate::rules::{Ending, Heater, Puzzle, Refusal, Score};
use crate::solver::{
    CellBest, CellMap, Census, Histogram, Job, KeyMove, ObviousWin, Search, Stability, Work,
};

/// Slices between two reports that bring no news but progress: about half a second.
const REPORT_EVERY: u64 = 300;
/// The census takes one slice in this many while the search runs.
const CENSUS_SHARE: u64 = 4;

/// All that the findings depend on.
#[derive(Clone)]
pub(super) struct Subject {
    pub puzzle: Puzzle,
    pub solution: Option<Vec<Heater>>,
    pub decoy: Option<Vec<Heater>>,
}

/// A placement that wins.
#[derive(Clone, PartialEq)]
pub struct Win {
    pub score: Score,
    pub heaters: Vec<Heater>,
}

/// What is known so far. Each part is `None` or empty until it is.
#[derive(Clone, Default)]
pub struct Findings {
    /// The designer's own solution, unless something better has been found.
    pub best: Option<Win>,
    /// Whether nothing beats `best`, or with no `best`, whether nothing wins.
    pub is_proven: bool,
    pub no_win_by: u32,
    pub census: Option<Histogram>,
    pub stable: Option<bool>,
    pub key_move: Option<Option<Heater>>,
    /// Whether heaters stood straight in front of the goals reach par.
    pub obvious: Option<bool>,
    pub decoy: Option<Result<Ending, Refusal>>,
    /// The best tick with a heater on each cell, row by row.
    pub cells: Vec<CellBest>,
    pub is_mapped: bool,
    /// Whether the solver has stopped with questions still open.
    pub stopped_short: bool,
    slices: u64,
}

impl Findings {
    /// Whether `best` is as good as a short wait will make it.
    pub fn is_settled(&self) -> bool {
        self.is_proven || self.slices >= 2 * REPORT_EVERY
    }
}

/// The questions that have an answer only once par is proven.
struct Sequel {
    map: CellMap,
    stability: Stability,
    key_move: KeyMove,
    obvious: ObviousWin,
}

pub(super) struct Inquiry {
    subject: Subject,
    patience: u64,
    findings: Findings,
    first: Option<(Search, Census)>,
    sequel: Option<Sequel>,
}

impl Inquiry {
    /// An inquiry that stops after `patience` slices.
    pub fn new(subject: Subject, patience: u64) -> Self {
        Self {
            subject,
            patience,
            findings: Findings::default(),
            first: None,
            sequel: None,
        }
    }

    pub fn slice(&mut self) -> Slice<Findings> {
        let news = match self.first {
            None => self.begin(),
            Some(_) => self.advance(),
        };
        let findings = &mut self.findings;
        findings.slices += 1;
        let answered = findings.is_mapped
            && findings.stable.is_some()
            && findings.key_move.is_some()
            && findings.obvious.is_some();
        let done = findings.is_proven
            && findings.census.is_some()
            && (findings.best.is_none() || answered);
        findings.stopped_short = !done && findings.slices >= self.patience;
        let last = done || findings.stopped_short;
        if !last && !news && !findings.slices.is_multiple_of(REPORT_EVERY) {
            return Slice::Working;
        }
        if let Some(sequel) = &self.sequel {
            findings.cells = sequel.map.cells();
        }
        match last {
            true => Slice::Done(findings.clone()),
            false => Slice::Partial(findings.clone()),
        }
    }

    fn begin(&mut self) -> bool {
        let puzzle = &self.subject.puzzle;
        self.findings.best = self.subject.solution.clone().and_then(|heaters| {
            let score = puzzle.score(&heaters)?;
            Some(Win { score, heaters })
        });
        self.findings.decoy = self.subject.decoy.as_ref().map(|decoy| {
            let legal = puzzle.check_placement(decoy).map_err(|(_, why)| why);
            legal.map(|()| puzzle.replay(decoy))
        });
        self.first = Some((Search::new(puzzle), Census::quick(puzzle)));
        true
    }

    /// Gives one job a slice, and says whether that brought news.
    fn advance(&mut self) -> bool {
        let (findings, puzzle) = (&mut self.findings, &self.subject.puzzle);
        let Some((search, census)) = &mut self.first else {
            return false;
        };
        let turn = findings.slices;
        if let Some(sequel) = &mut self.sequel {
            return match turn % 5 {
                0 => ask(&mut findings.census, || census.step(Work::SLICE)),
                1 => ask(&mut findings.stable, || sequel.stability.step(Work::SLICE)),
                2 => ask(&mut findings.key_move, || sequel.key_move.step(Work::SLICE)),
                3 => ask(&mut findings.obvious, || {
                    sequel.obvious.step(Work::SLICE).map(|win| win.is_some())
                }),
                _ => {
                    let news = !findings.is_mapped && sequel.map.step(Work::SLICE).is_some();
                    findings.is_mapped |= news;
                    news
                }
            };
        }
        if findings.is_proven || (findings.census.is_none() && turn.is_multiple_of(CENSUS_SHARE)) {
            return ask(&mut findings.census, || census.step(Work::SLICE));
        }
        findings.is_proven = search.step(Work::SLICE).is_some();
        findings.no_win_by = search.progress().no_win_by;
        let known = findings.best.as_ref().map(|best| best.score);
        let better = (search.best()).filter(|new| known.is_none_or(|known| new.score < known));
        if let Some(better) = better {
            findings.best = Some(Win {
                score: better.score,
                heaters: better.placement.clone(),
            });
        }
        if let Some(best) = findings.best.as_ref().filter(|_| findings.is_proven) {
            self.sequel = Some(Sequel {
                map: CellMap::new(puzzle),
                stability: Stability::new(puzzle, &best.heaters),
                key_move: KeyMove::new(puzzle, &best.heaters, best.score.ticks),
                obvious: ObviousWin::new(puzzle, best.score.ticks),
            });
        }
        findings.is_proven || better.is_some()
    }
}

/// Steps a job that has no answer yet, and says whether it has one now.
fn ask<T>(answer: &mut Option<T>, step: impl FnOnce() -> Option<T>) -> bool {
    answer.is_none() && {
        *answer = step();
        answer.is_some()
    }
}
