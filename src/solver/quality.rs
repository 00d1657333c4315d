//! The tests that tell a puzzle from a room that merely has an answer.

use super::job::{Job, Meter};
use super::search::{Allowed, Query, Search, Shelf};
use crate::rules::{Band, Degrees, Heater, Puzzle};

/// A move of every minimum, or of every maximum, by some degrees.
#[derive(Clone, Copy, Debug)]
enum Nudge {
    Minimums(Degrees),
    Maximums(Degrees),
}

impl Nudge {
    fn all() -> impl Iterator<Item = Self> {
        let both = |by| [Self::Minimums(by), Self::Maximums(by)];
        [-1, 1, -2, 2].into_iter().flat_map(both)
    }

    /// The puzzle so changed, unless that changes nothing. A minimum of 0 is no minimum, and stays.
    fn apply(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut goals = puzzle.goals().to_vec();
        for Band { min, max } in goals.iter_mut().map(|goal| &mut goal.band) {
            match (self, max) {
                (Self::Minimums(by), _) if *min > 0 => *min = (*min + by).max(0),
                (Self::Maximums(by), Some(max)) => *max = (*max + by).max(0),
                _ => {}
            }
        }
        (goals != puzzle.goals()).then(|| {
            let (board, stock) = (puzzle.board().clone(), puzzle.stock().to_vec());
            Puzzle::new(board, goals, stock, puzzle.deadline())
        })
    }
}

/// The [`Job`] that says whether a level is stable: whether its solution is still among the
/// fastest, wherever anything wins, when all minimums or all maximums move by 1 or 2 either way.
#[derive(Debug)]
pub struct Stability {
    puzzle: Puzzle,
    solution: Vec<Heater>,
    nudges: Vec<Nudge>,
    /// The solution's own run under a nudge, then the search for anything faster.
    searches: Option<(Search, bool)>,
    unstable: bool,
}

impl Stability {
    /// Tests `solution`. One that is illegal is not stable.
    pub fn new(puzzle: &Puzzle, solution: &[Heater]) -> Self {
        Self {
            unstable: puzzle.check_placement(solution).is_err(),
            puzzle: puzzle.clone(),
            solution: solution.to_vec(),
            nudges: Nudge::all().collect(),
            searches: None,
        }
    }
}

impl Job for Stability {
    type Output = bool;

    fn advance(&mut self, meter: &mut Meter) -> Option<bool> {
        while !self.unstable {
            let Some((search, for_rivals)) = &mut self.searches else {
                let Some(nudge) = self.nudges.pop() else {
                    return Some(true);
                };
                let own_run = |it| Search::asking(Shelf::new(&it), Query::only(&self.solution));
                self.searches = nudge.apply(&self.puzzle).map(|it| (own_run(it), false));
                continue;
            };
            let found = search.advance(meter)?.solution();
            if *for_rivals {
                self.unstable = found.is_some();
                self.searches = None;
            } else {
                let to_beat = found.map_or(u32::MAX, |own| own.score.ticks - 1);
                self.searches = Some((search.follow_up(Query::any_win_by(to_beat)), true));
            }
        }
        Some(false)
    }
}

/// The [`Job`] that finds a key move: a heater of the solution without which (that cell, facing
/// and power) the best win is at least two ticks later, or there is none.
#[derive(Debug)]
pub struct KeyMove {
    search: Search,
    par: u32,
    /// The heaters not yet ruled out, the one under test last.
    suspects: Vec<Heater>,
}

impl KeyMove {
    /// Tests the heaters of `solution`, which wins at tick `par`, in order.
    pub fn new(puzzle: &Puzzle, solution: &[Heater], par: u32) -> Self {
        let suspects: Vec<_> = solution.iter().rev().copied().collect();
        Self {
            search: Search::asking(Shelf::new(puzzle), Self::without_last(&suspects, par)),
            par,
            suspects,
        }
    }

    fn without_last(suspects: &[Heater], par: u32) -> Query {
        Query {
            allowed: (suspects.last().copied()).map_or(Allowed::All, Allowed::AllBut),
            ..Query::any_win_by(par + 1)
        }
    }
}

impl Job for KeyMove {
    type Output = Option<Heater>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Option<Heater>> {
        while let Some(&suspect) = self.suspects.last() {
            let Some(other_way) = self.search.advance(meter)?.solution() else {
                return Some(Some(suspect));
            };
            (self.suspects).retain(|heater| other_way.placement.contains(heater));
            self.search = (self.search).follow_up(Self::without_last(&self.suspects, self.par));
        }
        Some(None)
    }
}

/// The [`Job`] that looks for the obvious win: one by par in which every heater stands directly
/// in front of a goal that has a minimum. It gives such a placement, if there is one.
#[derive(Debug)]
pub struct ObviousWin(Search);

impl ObviousWin {
    /// Looks for one that wins by tick `par`.
    pub fn new(puzzle: &Puzzle, par: u32) -> Self {
        let query = Query {
            allowed: Allowed::FacingGoals,
            ..Query::any_win_by(par)
        };
        Self(Search::asking(Shelf::new(puzzle), query))
    }
}

impl Job for ObviousWin {
    type Output = Option<Vec<Heater>>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Self::Output> {
        let found = self.0.advance(meter)?.solution();
        Some(found.map(|solution| solution.placement))
    }
}
