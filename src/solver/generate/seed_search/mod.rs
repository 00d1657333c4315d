//! The search that a seed's level rests on.
//!
//! A room's maximum and its stored solution come from whichever of several equally good placements
//! this meets first. That depends on every detail of its order, down to the work that it counts, so
//! nothing here may be tuned. It serves rooms of heaters alone.

mod branch;
mod table;
mod walker;

use std::sync::Arc;

use crate::rules::Puzzle;
use crate::solver::arena::{Arena, Survey};
use crate::solver::crew::Crew;
use crate::solver::job::{Job, Meter, Rota, crew_size};
use crate::solver::search::{Aim, Solution, Until, cheap_horizon, plainly_no_win_by};
use table::Table;
use walker::Walker;

/// The [`Job`] that gives the fastest placement, or the best, if any wins.
#[derive(Debug)]
pub(super) struct SeedSearch {
    arena: Arc<Arena>,
    until: Until,
    round: Option<Round>,
    rota: Rota,
    best: Option<Solution>,
    no_win_by: u32,
    /// How many placements the last whole round ran.
    last_tried: u64,
    bounds_bite: bool,
}

#[derive(Debug)]
struct Round {
    aim: Aim,
    crew: Crew<Walker>,
    tried: u64,
}

impl SeedSearch {
    /// The caller has proof that nothing wins by tick `no_win_by`.
    pub fn new(puzzle: &Puzzle, until: Until, no_win_by: u32) -> Self {
        Self {
            arena: Survey::whole(Arc::new(puzzle.clone())).finish(),
            until,
            round: None,
            rota: Rota::default(),
            best: None,
            no_win_by: no_win_by.max(plainly_no_win_by(puzzle)),
            last_tried: 0,
            bounds_bite: true,
        }
    }

    /// The last tick at which a win would be the fastest yet.
    fn last_useful_tick(&self) -> u32 {
        (self.best.as_ref()).map_or(self.arena.puzzle.deadline(), |best| best.score.ticks - 1)
    }

    /// What the next round looks for, unless the proof needs none.
    fn next_aim(&self) -> Option<Aim> {
        let (puzzle, after, last) = (&self.arena.puzzle, self.no_win_by, self.last_useful_tick());
        if after < last {
            let stride = if self.bounds_bite {
                1 + after / 6
            } else {
                after.max(1)
            };
            let by = (after + stride).max(cheap_horizon(puzzle)).min(last);
            let pieces = puzzle.stock().len();
            return Some(Aim { after, by, pieces });
        }
        let best = self.best.as_ref().filter(|_| self.until == Until::Best)?;
        let (by, pieces) = (best.score.ticks, best.score.heaters.checked_sub(1)?);
        Some(Aim { after, by, pieces })
    }

    /// Between shifts: takes in what the walkers found. True once the proof is complete.
    fn regroup(&mut self, mut round: Round) -> bool {
        let before = self.best.as_ref().map(|best| best.score);
        round
            .crew
            .share_out(crew_size(self.arena.window.size.area()));
        for walker in round.crew.hands() {
            round.tried += std::mem::take(&mut walker.tried);
            walker.aim = round.aim;
            if let Some(found) = walker.found.take() {
                found.improve(&mut self.best);
            }
        }
        let improved = self.best.as_ref().map(|best| best.score) != before;
        let last = self.last_useful_tick();
        let ticks_settled = self.no_win_by >= last;
        if round.crew.is_done() {
            self.no_win_by = self.no_win_by.max(round.aim.by.min(last));
            self.bounds_bite = self.last_tried < 1000 || round.tried > self.last_tried * 3 / 2;
            self.last_tried = round.tried;
            return ticks_settled && !improved;
        }
        if improved && last < round.aim.by {
            if ticks_settled || round.crew.fraction() < 0.5 {
                return false;
            }
            round.aim.by = last;
        }
        self.round = Some(round);
        false
    }
}

impl Job for SeedSearch {
    type Output = Option<Solution>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Self::Output> {
        loop {
            let mut round = match (self.round.take(), self.next_aim()) {
                (Some(round), _) => round,
                (None, Some(aim)) => {
                    let table = Table::new(Arc::clone(&self.arena), aim.by, meter);
                    let crew = Crew::new(Walker::at_root(Arc::new(table), aim));
                    Round {
                        aim,
                        crew,
                        tried: 0,
                    }
                }
                (None, None) => return Some(self.best.clone()),
            };
            if !self
                .rota
                .run(&mut Vec::from_iter(round.crew.workers()), meter)
            {
                self.round = Some(round);
                return None;
            }
            if self.regroup(round) {
                // No round is left to aim.
                self.until = Until::Fastest;
            }
        }
    }
}
