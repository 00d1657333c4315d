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
use super::numbers::{Dials, Notch, Number, Shift};
use super::script::{Clerk, Script};
use crate::level::limits;
use crate::rules::{Placement, Puzzle};
use frontier::{Frontier, Prospect};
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
        if let Some(blame) = &objection.blame {
            *counts.entry(blame.clone()).or_default() += 1;
        }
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
        let mut frontier = Frontier::new(&ledger.dials, horizon, price);
        let mut raised = Vec::new();
        while !frontier.is_full()
            && let Some(mut prospect) = frontier.take_cheapest()
        {
            let notches = Vec::from_iter(prospect.region.nearest_to(&ledger.dials.today));
            loop {
                clerk.spend(200 + 2 * raised.len()).await;
                if let Some(it) = object(clerk, &ledger, &mut raised, &prospect, &notches).await {
                    self.blame.add(it);
                    frontier.rule_out(&mut prospect, &it.region);
                    break;
                }
                let mut open = Fair::ALL.into_iter().filter(|&test| !prospect.misses(test));
                if let Some((test, it)) =
                    open.find_map(|it| Some((it, ledger.unfair(it, &notches)?)))
                {
                    frontier.mark_down(prospect, &it, test);
                    break;
                }
                let Some(par) = ledger.own().win(&notches) else {
                    break;
                };
                let tuned = ledger.dials.set(puzzle, &notches);
                let rivals = audit::rivals(clerk, &tuned, solution, par).await;
                if rivals.is_empty() {
                    return Ok(Tuned {
                        changes: ledger.dials.changes(&notches),
                        par,
                        fairness: clerk
                            .run(&mut Fairness::test(&tuned, solution, decoy))
                            .await,
                    });
                }
                for (nudge, rival) in rivals {
                    ledger.enter(clerk, nudge, rival).await;
                }
            }
        }
        let obstacle = (self.blame.heaviest()).unwrap_or_else(|| unwarmed(&ledger, horizon));
        Err(refuse(obstacle, !frontier.is_full()))
    }
}

/// The objection to `notches` that leaves `prospect` in the fewest parts: one of those `raised`
/// before, or else a new one, which joins them.
async fn object<'a>(
    clerk: &Clerk,
    ledger: &Ledger,
    raised: &'a mut Vec<Objection>,
    prospect: &Prospect,
    notches: &[Notch],
) -> Option<&'a Objection> {
    let parts = |it: &Objection| prospect.region.parts_outside(&it.region);
    let standing = (0..raised.len()).filter(|&it| raised[it].region.contains(notches));
    if let Some(index) = standing.min_by_key(|&it| parts(&raised[it])) {
        return raised.get(index);
    }
    clerk.spend(ledger.effort()).await;
    raised.push(ledger.objections(notches).into_iter().min_by_key(parts)?);
    raised.last()
}

/// The goals that keep the solution from winning even under the easiest numbers.
fn unwarmed(ledger: &Ledger, horizon: u32) -> Obstacle {
    let easiest = |number: &Number| match number {
        Number::Minimum(_) => 1,
        Number::Maximum(_) => -limits::DEGREES.end(),
        Number::Deadline => -horizon.cast_signed(),
    };
    let dials = Dials {
        today: ledger.dials.numbers.iter().map(easiest).collect(),
        ..ledger.dials.clone()
    };
    let miss = ledger.own().miss(&dials, Shift::NONE);
    let unmet = miss.into_iter().flat_map(|miss| miss.changes);
    Obstacle::Unwarmed(unmet.filter_map(|it| it.number.letter()).collect())
}
