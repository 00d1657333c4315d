//! The solver's jobs, taken in turns.

use crate::game::core::{Slice, Steps};
use crate::level::Draft;
use crate::level::replay::replay_in_steps;
use crate::rules::{Edge, Ending, Piece, Placement, Puzzle, Score};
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
    pub solution: Option<Placement>,
    pub decoy: Option<Placement>,
}

impl Subject {
    pub fn of(puzzle: &Puzzle, draft: &Draft) -> Self {
        Self {
            puzzle: puzzle.clone(),
            solution: draft.stored_solution(),
            decoy: draft.stored_decoy(),
        }
    }

    /// What the designer's own placements come to.
    async fn replay(self) -> Findings {
        let (puzzle, mut findings) = (&self.puzzle, Findings::default());
        if let Some(solution) = self.solution.filter(|it| puzzle.check_pieces(it).is_ok()) {
            let ending = replay_in_steps(puzzle, &solution).await;
            findings.best =
                Score::of(ending, &solution).map(|score| Win::new(score, solution, puzzle));
        }
        if let Some(decoy) = self.decoy {
            findings.decoy = Some(match puzzle.check_pieces(&decoy) {
                Ok(()) => Ok(replay_in_steps(puzzle, &decoy).await),
                Err((index, why)) => Err(why.said_of(decoy.pieces()[index].kind())),
            });
        }
        findings
    }
}

/// A placement that wins.
#[derive(Clone, PartialEq)]
pub struct Win {
    pub score: Score,
    pub pieces: Placement,
    /// The score, with the pieces called what the level calls them.
    pub words: String,
}

impl Win {
    fn new(score: Score, pieces: Placement, puzzle: &Puzzle) -> Self {
        let words = score.in_words(puzzle);
        Self {
            score,
            pieces,
            words,
        }
    }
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
    pub key_move: Option<Option<Piece>>,
    /// Whether pieces stood right by the goals reach par.
    pub obvious: Option<bool>,
    /// How the decoy ends, or why it is illegal.
    pub decoy: Option<Result<Ending, String>>,
    /// The best tick with a heater or a cooler on each cell, row by row.
    pub cells: Vec<CellBest>,
    /// The same for a screen, on each edge that takes one.
    pub edges: Vec<(Edge, CellBest)>,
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

    /// What is still to be found out, apart from par.
    fn open(&self) -> impl Iterator<Item = Matter> {
        let wins = self.best.is_some();
        let matters = [
            (Matter::Census, self.census.is_none()),
            (Matter::Stability, wins && self.stable.is_none()),
            (Matter::KeyMove, wins && self.key_move.is_none()),
            (Matter::Obvious, wins && self.obvious.is_none()),
            (Matter::Map, wins && !self.is_mapped),
        ];
        (matters.into_iter()).filter_map(|(matter, is_open)| is_open.then_some(matter))
    }
}

#[derive(Clone, Copy)]
enum Matter {
    Census,
    Stability,
    KeyMove,
    Obvious,
    Map,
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
    replays: Steps<Findings>,
    first: Option<(Search, Census)>,
    sequel: Option<Sequel>,
}

impl Inquiry {
    /// An inquiry that stops after `patience` slices.
    pub fn new(subject: Subject, patience: u64) -> Self {
        Self {
            replays: Steps::new(subject.clone().replay()),
            subject,
            patience,
            findings: Findings::default(),
            first: None,
            sequel: None,
        }
    }

    pub fn slice(&mut self) -> Slice<Findings> {
        let is_first = self.first.is_none();
        if is_first {
            let Some(findings) = self.replays.step() else {
                return Slice::Working;
            };
            let puzzle = &self.subject.puzzle;
            self.findings = findings;
            self.first = Some((Search::new(puzzle), Census::quick(puzzle)));
        }
        let news = is_first || self.advance();
        let findings = &mut self.findings;
        findings.slices += 1;
        let done = findings.is_proven && findings.open().next().is_none();
        findings.stopped_short = !done && findings.slices >= self.patience;
        let last = done || findings.stopped_short;
        if !last && !news && !findings.slices.is_multiple_of(REPORT_EVERY) {
            return Slice::Working;
        }
        if let Some(sequel) = &self.sequel {
            (findings.cells, findings.edges) = (sequel.map.cells(), sequel.map.edges());
        }
        match last {
            true => Slice::Done(findings.clone()),
            false => Slice::Partial(findings.clone()),
        }
    }

    /// Gives one job a slice, and says whether that brought news.
    fn advance(&mut self) -> bool {
        let (findings, puzzle) = (&mut self.findings, &self.subject.puzzle);
        let Some((search, census)) = &mut self.first else {
            return false;
        };
        let turn = findings.slices;
        if let Some(sequel) = &mut self.sequel {
            let open: Vec<_> = findings.open().collect();
            return match open[turn as usize % open.len()] {
                Matter::Census => ask(&mut findings.census, || census.step(Work::SLICE)),
                Matter::Stability => {
                    ask(&mut findings.stable, || sequel.stability.step(Work::SLICE))
                }
                Matter::KeyMove => {
                    ask(&mut findings.key_move, || sequel.key_move.step(Work::SLICE))
                }
                Matter::Obvious => ask(&mut findings.obvious, || {
                    sequel.obvious.step(Work::SLICE).map(|win| win.is_some())
                }),
                Matter::Map => {
                    findings.is_mapped = sequel.map.step(Work::SLICE).is_some();
                    findings.is_mapped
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
            findings.best = Some(Win::new(better.score, better.pieces.clone(), puzzle));
        }
        if let Some(best) = findings.best.as_ref().filter(|_| findings.is_proven) {
            self.sequel = Some(Sequel {
                map: CellMap::new(puzzle),
                stability: Stability::new(puzzle, &best.pieces),
                key_move: KeyMove::new(puzzle, &best.pieces, best.score.ticks),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Campaign;

    fn last_report(patience: u64) -> Findings {
        let level = &Campaign::built_in().levels()[2].level;
        let subject = Subject {
            puzzle: level.puzzle().clone(),
            solution: None,
            decoy: None,
        };
        let mut inquiry = Inquiry::new(subject, patience);
        loop {
            if let Slice::Done(findings) = inquiry.slice() {
                return findings;
            }
        }
    }

    #[test]
    fn an_inquiry_that_is_cut_short_says_so() {
        let findings = last_report(1);
        assert!(findings.stopped_short && !findings.is_proven && !findings.is_mapped);
    }

    #[test]
    fn the_map_shows_par_under_every_heater_of_the_best_win() {
        let findings = last_report(u64::MAX);
        assert!(findings.is_proven && !findings.stopped_short);
        let best = findings.best.unwrap();
        let size = Campaign::built_in().levels()[2]
            .level
            .puzzle()
            .board()
            .size();
        assert!(!best.pieces.is_empty());
        for heater in best.pieces.heaters() {
            assert_eq!(
                findings.cells[size.index(heater.pos)],
                CellBest::Proven(best.score.ticks)
            );
        }
    }
}
