//! The tests that tell a puzzle from a room that merely has an answer.

use super::job::{Job, Meter};
use super::numbers::{Dials, Shift};
use super::search::{Allowed, Query, Search, Shelf, Solution};
use crate::rules::{Degrees, Digit, Piece, Placement, Puzzle};

/// A move of every minimum, of every maximum, or of one thermostat's setting, by some degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nudge {
    Minimums(Degrees),
    Maximums(Degrees),
    Setting(Digit, Degrees),
}

impl Nudge {
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let each = |by| {
            let settings = (puzzle.thermostats().iter()).map(move |it| Self::Setting(it.digit, by));
            settings.chain([Self::Minimums(by), Self::Maximums(by)])
        };
        [-1, 1, -2, 2].into_iter().flat_map(each).collect()
    }

    /// What it does to the ranges.
    pub fn shift(self) -> Shift {
        let (minimums, maximums) = match self {
            Self::Minimums(by) => (by, 0),
            Self::Maximums(by) => (0, by),
            Self::Setting(..) => (0, 0),
        };
        Shift {
            minimums,
            maximums,
            ..Shift::NONE
        }
    }

    /// The puzzle with what it does to the thermostats.
    pub fn room(self, puzzle: &Puzzle) -> Puzzle {
        let settings = puzzle.thermostats().iter().map(|it| {
            let mut setting = it.setting;
            if let Self::Setting(digit, by) = self
                && digit == it.digit
            {
                setting.at = (setting.at + by).max(1);
            }
            (it.digit, setting)
        });
        puzzle.clone().with_thermostats(&settings.collect())
    }

    /// The puzzle so changed, unless that changes nothing. A minimum of 0 is no minimum, and stays.
    fn apply(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let dials = Dials::of(puzzle);
        let notches = self.shift().all_moved(&dials, &dials.today);
        Some(dials.set(&self.room(puzzle), &notches)).filter(|nudged| nudged != puzzle)
    }
}

/// The [`Job`] that says whether a level is stable: whether its solution is still among the
/// fastest, wherever anything wins, when all minimums, all maximums or any one thermostat's
/// setting move by 1 or 2 either way.
#[derive(Debug)]
pub struct Stability {
    puzzle: Puzzle,
    solution: Placement,
    /// Those not yet passed, the one under test last.
    nudges: Vec<Nudge>,
    /// The solution's own run under a nudge, then the search for anything faster.
    searches: Option<(Search, bool)>,
    unstable: bool,
    rival: Option<Placement>,
}

impl Stability {
    /// Tests `solution`. One that is illegal is not stable.
    pub fn new(puzzle: &Puzzle, solution: impl Into<Placement>) -> Self {
        let solution = solution.into();
        Self {
            unstable: puzzle.check_pieces(&solution).is_err(),
            puzzle: puzzle.clone(),
            solution,
            nudges: Nudge::all(puzzle),
            searches: None,
            rival: None,
        }
    }

    /// The nudge under which another placement was found to be faster, and that placement.
    pub(super) fn rival(&self) -> Option<(Nudge, &Placement)> {
        self.nudges.last().copied().zip(self.rival.as_ref())
    }
}

impl Job for Stability {
    type Output = bool;

    fn advance(&mut self, meter: &mut Meter) -> Option<bool> {
        while !self.unstable {
            let Some((search, for_rivals)) = &mut self.searches else {
                let Some(nudge) = self.nudges.last() else {
                    return Some(true);
                };
                let own_run = |it| Search::asking(Shelf::new(&it), Query::only(&self.solution));
                self.searches = nudge.apply(&self.puzzle).map(|it| (own_run(it), false));
                self.nudges.pop_if(|_| self.searches.is_none());
                continue;
            };
            let found = search.advance(meter)?.solution();
            if *for_rivals {
                self.unstable = found.is_some();
                self.rival = found.map(|it| it.pieces);
                self.searches = None;
                self.nudges.pop_if(|_| !self.unstable);
            } else {
                let to_beat = found.map_or(u32::MAX, |own| own.score.ticks - 1);
                self.searches = Some((search.follow_up(Query::any_win_by(to_beat)), true));
            }
        }
        Some(false)
    }
}

/// The [`Job`] that finds a key move: a piece of the solution without which (that kind, in
/// that place and facing) the best win is at least two ticks later, or there is none.
#[derive(Debug)]
pub struct KeyMove {
    search: Search,
    par: u32,
    /// The pieces not yet ruled out, the one under test last.
    suspects: Vec<Piece>,
    other_ways: Vec<Solution>,
}

impl KeyMove {
    /// Tests the pieces of `solution`, which wins at tick `par`, in order.
    pub fn new(puzzle: &Puzzle, solution: impl Into<Placement>, par: u32) -> Self {
        let suspects: Vec<_> = solution.into().iter().rev().collect();
        Self {
            search: Search::asking(Shelf::new(puzzle), Self::without_last(&suspects, par)),
            par,
            suspects,
            other_ways: Vec::new(),
        }
    }

    /// The wins by the tick after par that have ruled pieces out so far.
    pub fn other_ways(&self) -> &[Solution] {
        &self.other_ways
    }

    fn without_last(suspects: &[Piece], par: u32) -> Query {
        Query {
            allowed: (suspects.last().copied()).map_or(Allowed::All, Allowed::AllBut),
            ..Query::any_win_by(par + 1)
        }
    }
}

impl Job for KeyMove {
    type Output = Option<Piece>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Option<Piece>> {
        while let Some(&suspect) = self.suspects.last() {
            let Some(other_way) = self.search.advance(meter)?.solution() else {
                return Some(Some(suspect));
            };
            (self.suspects).retain(|&piece| other_way.has(piece));
            self.other_ways.push(other_way);
            self.search = (self.search).follow_up(Self::without_last(&self.suspects, self.par));
        }
        Some(None)
    }
}

/// The [`Job`] that looks for the obvious win: one by par in which every heater stands directly
/// in front of a goal that has a minimum, every cooler in front of one that has a maximum, and
/// every screen on a side of a goal. It gives such a placement, if there is one.
#[derive(Debug)]
pub struct ObviousWin(Search);

impl ObviousWin {
    /// Looks for one that wins by tick `par`.
    pub fn new(puzzle: &Puzzle, par: u32) -> Self {
        let query = Query {
            allowed: Allowed::AtGoals,
            ..Query::any_win_by(par)
        };
        Self(Search::asking(Shelf::new(puzzle), query))
    }
}

impl Job for ObviousWin {
    type Output = Option<Placement>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Self::Output> {
        let found = self.0.advance(meter)?.solution();
        Some(found.map(|solution| solution.pieces))
    }
}
