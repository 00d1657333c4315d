//! The solver's jobs, taken in turns.

use super::findings::{Findings, Replayed, Win};
use crate::game::core::{Slice, Steps};
use crate::level::Draft;
use crate::level::replay::replay_in_steps;
use crate::rules::{Placement, Puzzle, Score};
use crate::solver::{
    CellMap, Census, Fairness, Job, KeyMove, Nearest, ObviousWin, Script, Search, Upset, Work,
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

    /// What the designer's own placements come to, beside a win that is `known` already.
    async fn replay(self, known: Option<Win>) -> Findings {
        let solution = self.replayed(&self.solution).await;
        let own = solution.clone().and_then(|(pieces, ending)| {
            let score = Score::of(ending.ok()?, &pieces)?;
            Some(Win::new(score, pieces, &self.puzzle))
        });
        Findings {
            best: own.into_iter().chain(known).min_by_key(|win| win.score),
            solution,
            decoy: self.replayed(&self.decoy).await,
            ..Findings::default()
        }
    }

    async fn replayed(&self, placement: &Option<Placement>) -> Option<Replayed> {
        let placement = placement.clone()?;
        let ending = match self.puzzle.check_pieces(&placement) {
            Ok(()) => Ok(replay_in_steps(&self.puzzle, &placement).await),
            Err((index, why)) => Err(why.said_of(placement.pieces()[index].kind())),
        };
        Some((placement, ending))
    }
}

impl Findings {
    /// What is still to be found out, apart from par.
    fn open(&self) -> impl Iterator<Item = Matter> {
        let wins = self.best.is_some();
        let matters = [
            (Matter::Census, self.census.is_none()),
            (Matter::Nearest, !wins && self.nearest.is_none()),
            (Matter::Fairness, wins && self.fairness.is_none()),
            (Matter::Stability, wins && self.upset.is_none()),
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
    Nearest,
    Fairness,
    Stability,
    KeyMove,
    Obvious,
    Map,
}

/// The questions that have an answer only once par is proven.
struct Sequel {
    map: CellMap,
    fairness: Script<Fairness>,
    upset: Script<Option<Upset>>,
    key_move: KeyMove,
    obvious: ObviousWin,
}

pub(super) struct Inquiry {
    subject: Subject,
    patience: u64,
    slices: u64,
    findings: Findings,
    replays: Steps<Findings>,
    first: Option<(Search, Census)>,
    sequel: Option<Sequel>,
    nearest: Script<Option<Nearest>>,
}

impl Inquiry {
    /// An inquiry that stops after `patience` slices.
    pub fn new(subject: Subject, known: Option<Win>, patience: u64) -> Self {
        Self {
            replays: Steps::new(subject.clone().replay(known)),
            nearest: Nearest::find(&subject.puzzle),
            slices: 0,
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
        self.slices += 1;
        findings.has_waited = self.slices >= 2 * REPORT_EVERY;
        let done = findings.is_proven && findings.open().next().is_none();
        findings.stopped_short = !done && self.slices >= self.patience;
        let last = done || findings.stopped_short;
        if !last && !news && !self.slices.is_multiple_of(REPORT_EVERY) {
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
        let turn = self.slices;
        if findings.is_proven {
            let open: Vec<_> = findings.open().collect();
            let Some(matter) = open.get(turn as usize % open.len().max(1)) else {
                return false;
            };
            return match (matter, &mut self.sequel) {
                (Matter::Census, _) => ask(&mut findings.census, census),
                (Matter::Nearest, _) | (_, None) => ask(&mut findings.nearest, &mut self.nearest),
                (Matter::Fairness, Some(it)) => ask(&mut findings.fairness, &mut it.fairness),
                (Matter::Stability, Some(it)) => ask(&mut findings.upset, &mut it.upset),
                (Matter::Obvious, Some(it)) => ask(&mut findings.obvious, &mut it.obvious),
                (Matter::KeyMove, Some(it)) => {
                    let is_news = ask(&mut findings.key_move, &mut it.key_move);
                    findings.other_ways = it.key_move.other_ways().to_vec();
                    is_news
                }
                (Matter::Map, Some(it)) => {
                    findings.is_mapped = it.map.step(Work::SLICE).is_some();
                    findings.is_mapped
                }
            };
        }
        if findings.census.is_none() && turn.is_multiple_of(CENSUS_SHARE) {
            return ask(&mut findings.census, census);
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
                fairness: Fairness::test(puzzle, &best.pieces, self.subject.decoy.as_ref()),
                upset: Upset::find(puzzle, &best.pieces),
                key_move: KeyMove::new(puzzle, &best.pieces, best.score.ticks),
                obvious: ObviousWin::new(puzzle, best.score.ticks),
            });
        }
        findings.is_proven || better.is_some()
    }
}

/// Steps a job that has no answer yet, and says whether it has one now.
fn ask<J: Job>(answer: &mut Option<J::Output>, job: &mut J) -> bool {
    answer.is_none() && {
        *answer = job.step(Work::SLICE);
        answer.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Campaign;
    use crate::solver::CellBest;

    fn last_report(patience: u64) -> Findings {
        let level = &Campaign::built_in().levels()[2].level;
        let subject = Subject {
            puzzle: level.puzzle().clone(),
            solution: None,
            decoy: None,
        };
        let mut inquiry = Inquiry::new(subject, None, patience);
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
