//! Finding the numbers under which the win that a designer means is the level's answer.
//!
//! The cheapest numbers that are not ruled out are held against the runs known so far. A run that
//! spoils them rules out a whole region. Only numbers that no known run spoils go to the search,
//! which either proves them or brings a new rival.

mod audit;
mod contest;
mod frontier;
mod ledger;
mod outcome;
mod region;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::fairness::{Fair, Fairness};
use super::job::{Job, Meter};
use super::numbers::{Change, Dials, Notch, Shift};
use super::script::{Clerk, Script};
use crate::level::limits;
use crate::rules::{Placement, Puzzle};
use contest::Candidate;
use frontier::{Frontier, Prospect, allowed};
use ledger::{Ledger, Objection};

pub use outcome::{Obstacle, Threat, Tuned, Untuned};

/// Which numbers are the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The nearest to today's, and of those the fairest.
    Nearest,
    /// The nearest, when each test of fairness that is missed counts as [`Aim::FAIR_PRICE`] further.
    Fair,
}

impl Aim {
    /// The degrees and ticks that it is worth moving to pass one more test of fairness.
    pub const FAIR_PRICE: u32 = 20;
}

/// The [`Job`] that tunes a level. A goal keeps the sorts of limit that it has, and gains none.
#[derive(Debug)]
pub struct Tune {
    script: Script<Result<Tuned, Untuned>>,
    blame: Blame,
}

impl Tune {
    /// Tunes `puzzle` for `solution`. A decoy that is illegal counts as none.
    pub fn new(puzzle: &Puzzle, solution: &Placement, decoy: Option<&Placement>, aim: Aim) -> Self {
        let blame = Blame::default();
        let request = Request {
            puzzle: puzzle.clone(),
            solution: solution.clone(),
            decoy: decoy.filter(|it| puzzle.check_pieces(it).is_ok()).cloned(),
            aim,
            blame: blame.clone(),
        };
        let script = Script::new(async move |clerk| request.tune(&clerk).await);
        Self { script, blame }
    }

    /// The latest deadline that is tried, for a level that has this one.
    pub fn latest_deadline(today: u32) -> u32 {
        (today.saturating_mul(2).saturating_add(100)).min(*limits::DEADLINE.end())
    }

    /// The rival that has ruled out the most so far.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.blame.heaviest()
    }
}

impl Job for Tune {
    type Output = Result<Tuned, Untuned>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Self::Output> {
        self.script.advance(meter)
    }
}

/// How often each rival has ruled numbers out.
#[derive(Clone, Debug, Default)]
struct Blame(Arc<Mutex<BTreeMap<(Placement, Threat), u64>>>);

impl Blame {
    fn add(&self, objection: &Objection) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let blame = (objection.rival.clone(), objection.threat);
        *counts.entry(blame).or_default() += 1;
    }

    fn heaviest(&self) -> Option<Obstacle> {
        let counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let ((rival, threat), _) = counts.iter().max_by_key(|(_, count)| **count)?;
        Some(Obstacle::Rival(rival.clone(), *threat))
    }
}

struct Request {
    puzzle: Puzzle,
    solution: Placement,
    decoy: Option<Placement>,
    aim: Aim,
    blame: Blame,
}

impl Request {
    async fn tune(&self, clerk: &Clerk) -> Result<Tuned, Untuned> {
        let (puzzle, solution, decoy) = (&self.puzzle, &self.solution, self.decoy.as_ref());
        let refuse = |obstacle, is_proven| Untuned {
            obstacle,
            is_proven,
        };
        if puzzle.check_pieces(solution).is_err() {
            return Err(refuse(Obstacle::Illegal, true));
        } else if solution.is_empty() {
            return Err(refuse(Obstacle::NothingPlaced, true));
        }
        let horizon = Tune::latest_deadline(puzzle.deadline());
        let mut ledger = Ledger::open(clerk, puzzle, horizon, solution, decoy).await;
        let price = match self.aim {
            Aim::Nearest => 0,
            Aim::Fair => Aim::FAIR_PRICE,
        };
        let mut frontier = Frontier::new(&ledger.dials, ledger.own(), horizon, price);
        while !frontier.is_full()
            && let Some(prospect) = frontier.take_cheapest()
        {
            let par = prospect.par;
            clerk.spend(ledger.effort(par)).await;
            let Some((prospect, notches)) = self.sift(&ledger, &mut frontier, prospect) else {
                continue;
            };
            let tuned = ledger.dials.set(puzzle, &notches);
            let rivals = audit::rivals(clerk, &tuned, solution, par).await;
            if rivals.is_empty() {
                let mut fairness = Fairness::test(&tuned, solution, decoy);
                return Ok(Tuned {
                    changes: ledger.dials.changes(&notches),
                    par,
                    fairness: clerk.run(&mut fairness).await,
                });
            }
            for (nudge, rival) in rivals {
                ledger.enter(clerk, nudge, rival).await;
            }
            frontier.put_back(prospect);
        }
        let obstacle = (self.blame.heaviest()).unwrap_or_else(|| unwarmed(&ledger, horizon));
        Err(refuse(obstacle, !frontier.is_full()))
    }

    /// The cheapest numbers of `prospect`, if no known run has anything against them. Otherwise
    /// what is left of it goes back to the `frontier`.
    fn sift(
        &self,
        ledger: &Ledger,
        frontier: &mut Frontier,
        mut prospect: Prospect,
    ) -> Option<(Prospect, Vec<Notch>)> {
        let within = &prospect.region;
        let notches = Vec::from_iter(within.nearest_to(&ledger.dials.today));
        let candidate = Candidate {
            notches: &notches,
            within,
        };
        let sooner = ledger.own().meeting(&notches, prospect.par - 1).next_back();
        let unfair = || {
            let mut open = Fair::ALL.into_iter().filter(|&it| !prospect.misses(it));
            open.find_map(|test| Some((test, ledger.unfair(test, candidate)?)))
        };
        if let Some(sooner) = sooner.and_then(|(_, marks)| within.up_to(marks.iter().copied())) {
            frontier.rule_out(&mut prospect, &sooner);
        } else if let Some(objection) = ledger.objection(candidate) {
            self.blame.add(&objection);
            frontier.rule_out(&mut prospect, &objection.region);
        } else if let Some((test, region)) = unfair() {
            frontier.mark_down(prospect, &region, test);
        } else {
            return Some((prospect, notches));
        }
        None
    }
}

/// The goals that keep the solution from winning even under the easiest numbers.
fn unwarmed(ledger: &Ledger, horizon: u32) -> Obstacle {
    let dials = Dials {
        today: (ledger.dials.numbers.iter())
            .map(|&it| allowed(it, horizon).low)
            .collect(),
        ..ledger.dials.clone()
    };
    let miss = ledger.own().miss(&dials, Shift::NONE);
    Obstacle::Unwarmed(miss.map_or(Vec::new(), |miss| Change::letters(&miss.changes)))
}
