//! The search for the best placement: rounds of branch and bound, each to a later tick.

mod aim;
mod audit;
mod branch;
mod climber;
mod envelope;
mod listing;
mod mutation;
mod narrowing;
mod podium;
mod query;
mod round;
mod schedule;
mod solution;
mod standing;
mod sweeper;
mod table;
mod tabler;
mod terrain;
mod walker;

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::job::{Job, Meter, Rota, Worker};
use super::stock::Stock;
use crate::rules::Puzzle;
use climber::Climber;
use podium::Podium;
use round::Round;
use schedule::Schedule;

pub(super) use aim::Aim;
pub use audit::bounds_allow;
pub(super) use query::{Allowed, Query, Until};
pub(super) use round::Shelf;
pub(super) use schedule::{cheap_horizon, plainly_no_win_by};
pub use solution::{Progress, Solution, Verdict};

/// Up to this part of a round can be thrown away for a better plan.
const JUST_BEGUN: f64 = 0.1;

/// The search for a puzzle's best placement, as a [`Job`].
///
/// It ends on the same placement on every machine, however it is sliced or shared among threads.
#[derive(Debug)]
pub struct Search {
    shelf: Shelf,
    query: Query,
    schedule: Option<Schedule>,
    round: Option<Round>,
    climber: Option<Box<Climber>>,
    rota: Rota,
    podium: Podium,
    /// Every win by this tick is on the podium.
    no_win_by: u32,
    /// Placements run in rounds that are over.
    tried: u64,
    finished: bool,
}

impl Search {
    /// A search of every legal placement. No work is done until it is stepped.
    pub fn new(puzzle: &Puzzle) -> Self {
        let query = Query {
            climb: true,
            ..Query::default()
        };
        Self::asking(Shelf::new(puzzle), query)
    }

    /// A search for the `count` best placements, which [`wins`](Self::wins) lists once it has
    /// finished. The caller has proof that nothing wins by tick `no_win_by`.
    #[doc(hidden)]
    pub fn top(puzzle: &Puzzle, count: NonZeroUsize, no_win_by: u32) -> Self {
        let query = Query {
            until: Until::Top(count.get()),
            no_win_by,
            ..Query::default()
        };
        Self::asking(Shelf::new(puzzle), query)
    }

    /// A search whose verdict speaks only of the placements that `query` admits.
    pub(super) fn asking(shelf: Shelf, query: Query) -> Self {
        Self {
            no_win_by: query.no_win_by,
            podium: Podium::new(match query.until {
                Until::Top(count) => count,
                Until::Best | Until::First | Until::Fastest | Until::AnyWin => 1,
            }),
            shelf,
            query,
            schedule: None,
            round: None,
            climber: None,
            rota: Rota::default(),
            tried: 0,
            finished: false,
        }
    }

    /// Another search of the same puzzle, which starts with what this one has surveyed.
    pub(super) fn follow_up(&self, query: Query) -> Self {
        Self::asking(self.shelf.clone(), query)
    }

    pub(super) fn puzzle(&self) -> &Arc<Puzzle> {
        &self.shelf.puzzle
    }

    /// The best win found so far. It is proven best only once the search has finished.
    pub fn best(&self) -> Option<&Solution> {
        self.wins().next()
    }

    /// The wins that it keeps, the best first.
    #[doc(hidden)]
    pub fn wins(&self) -> impl Iterator<Item = &Solution> {
        self.podium.wins()
    }

    /// It is proven that nothing wins before this tick.
    pub fn at_least(&self) -> u32 {
        self.no_win_by.saturating_add(1)
    }

    /// How far the search has come.
    pub fn progress(&self) -> Progress {
        let round = self.round.as_ref();
        Progress {
            no_win_by: self.no_win_by,
            searching_to: round.map_or(self.no_win_by, |round| round.aim.by),
            fraction: round.map_or(f64::from(self.finished), Round::fraction),
            tried: self.tried + round.map_or(0, |round| round.effort.runs),
        }
    }

    fn begin(&mut self, meter: &mut Meter) {
        let puzzle = &self.shelf.puzzle;
        meter.charge(1000 + 8 * puzzle.board().size().area());
        self.no_win_by = self.no_win_by.max(plainly_no_win_by(puzzle));
        self.schedule = Some(Schedule::new(puzzle));
        if self.query.climb && puzzle.offered().next().is_some() {
            let earliest = self.no_win_by.saturating_add(1);
            self.climber = Some(Box::new(Climber::new(Arc::clone(puzzle), earliest)));
        }
        self.plan_round();
    }

    /// The last tick at which a win would beat the podium's last for speed.
    fn last_useful_tick(&self) -> u32 {
        let deadline = self.shelf.puzzle.deadline().max(1);
        let limit = self.query.max_ticks.map_or(deadline, |it| it.min(deadline));
        (self.podium.cutoff()).map_or(limit, |cutoff| cutoff.ticks - 1)
    }

    /// Starts the round that the proof needs next, or finishes if it needs none.
    fn plan_round(&mut self) {
        self.tried += self.round.take().map_or(0, |round| round.effort.runs);
        let (after, last) = (self.no_win_by, self.last_useful_tick());
        let stock = Stock::new(&self.shelf.puzzle).total();
        let aim = match (self.podium.cutoff(), self.query.until, &self.schedule) {
            (Some(_), Until::AnyWin, _) => None,
            (_, _, Some(schedule)) if after < last => Some(Aim {
                after,
                by: schedule.next_horizon(after, last),
                pieces: self.query.max_pieces.map_or(stock, |it| it.min(stock)),
            }),
            (Some(cutoff), Until::Best | Until::Top(_), _) if cutoff.heaters > 0 => Some(Aim {
                after,
                by: cutoff.ticks,
                pieces: cutoff.heaters - 1,
            }),
            (Some(cutoff), Until::First, _) => Some(Aim {
                after,
                by: cutoff.ticks,
                pieces: cutoff.heaters,
            }),
            _ => None,
        };
        if after >= last {
            self.climber = None;
        }
        self.round = aim.map(|aim| Round::new(aim, &self.shelf, &self.query));
        self.finished = self.round.is_none();
    }

    /// Between shifts: takes in what the workers found, and decides what they do next.
    fn regroup(&mut self) {
        let before = self.podium.cutoff();
        if let Some(found) = self.climber.as_mut().and_then(|it| it.found.take()) {
            self.podium.add(found);
        }
        let Some(round) = &mut self.round else { return };
        let busy = round.regroup(&mut self.shelf, &self.query, &mut self.podium);
        let (improved, last) = (self.podium.cutoff() != before, self.last_useful_tick());
        let Some(round) = &mut self.round else { return };
        if let Some(climber) = &mut self.climber {
            climber.keep_pace(busy, last);
        }

        let (ticks_settled, has_screens) =
            (self.no_win_by >= last, self.shelf.puzzle.screens() > 0);
        if round.is_done() && ticks_settled && !improved {
            self.tried += self.round.take().map_or(0, |round| round.effort.runs);
            self.finished = true;
        } else if round.is_done() {
            self.no_win_by = self.no_win_by.max(round.aim.by.min(last));
            if let Some(schedule) = &mut self.schedule {
                schedule.note_round(round.effort);
            }
            self.plan_round();
        } else if improved && has_screens && round.fraction() < JUST_BEGUN {
            // Rounds with screens are dear, and one may now do for two.
            self.plan_round();
        } else if improved && last < round.aim.by {
            // Tables for an earlier tick prune harder, which repays a fresh start early on. With
            // screens each choice of them has its own, so they follow the tick without one.
            let is_early = round.fraction() < 0.5 && !has_screens;
            if ticks_settled || self.query.until == Until::AnyWin || is_early {
                self.plan_round();
            } else {
                round.narrow_to(last);
            }
        }
    }
}

impl Job for Search {
    type Output = Verdict;

    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        if self.schedule.is_none() {
            self.begin(meter);
        }
        while let Some(round) = &mut self.round {
            // The climber's shift is the longest, so it starts first.
            let climber = self
                .climber
                .iter_mut()
                .map(|it| &mut **it as &mut dyn Worker);
            let mut workers: Vec<_> = climber.chain(round.workers()).collect();
            if !self.rota.run(&mut workers, meter) {
                return None;
            }
            self.regroup();
            meter.charge(200);
        }
        Some((self.best().cloned()).map_or(Verdict::Unsolvable, Verdict::Optimal))
    }
}
