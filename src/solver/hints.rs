//! Hints that start from what the player has tried.

use super::job::{Job, Meter};
use super::rng::Rng;
use super::search::{Query, Search, Solution};
use crate::rules::{Heater, Pos, Puzzle};

/// A region leaves this many cells to choose from, where the board has twice as many.
const CHOICES: usize = 3;

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The top left cell.
    pub first: Pos,
    /// The bottom right cell.
    pub last: Pos,
}

impl Region {
    /// Whether `pos` is inside.
    pub fn contains(self, pos: Pos) -> bool {
        (self.first.row..=self.last.row).contains(&pos.row)
            && (self.first.col..=self.last.col).contains(&pos.col)
    }

    /// A small region with `pos` anywhere in it, so that its middle gives nothing away.
    fn around(pos: Pos, puzzle: &Puzzle, taken: &[Heater]) -> Self {
        let size = puzzle.board().size();
        let is_free = |&pos: &Pos| {
            puzzle.check_cell(pos).is_ok() && taken.iter().all(|heater| heater.pos != pos)
        };
        let free: Vec<Pos> = size.cells().filter(is_free).collect();
        let wanted = CHOICES.min(free.len().div_ceil(2));
        let mut rng = Rng::new(size.index(pos) as u64);
        let mut side = 3;
        loop {
            let mut span = |at: u16, length: u16| {
                let side = length.min(side);
                let first = at
                    .saturating_sub(rng.within(0..=side - 1))
                    .min(length - side);
                (first, first + side - 1)
            };
            let (rows, cols) = (span(pos.row, size.rows), span(pos.col, size.cols));
            let region = Self {
                first: Pos::new(rows.0, cols.0),
                last: Pos::new(rows.1, cols.1),
            };
            if free.iter().filter(|&&pos| region.contains(pos)).count() >= wanted {
                return region;
            }
            side = side.saturating_add(side / 3);
        }
    }
}

/// The steps of a hint, from the least telling to the most. All lead to `solution`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// The attempt's heaters that are in `solution`. No best solution has more of them.
    pub keep: Vec<Heater>,
    /// Those of the rest that belong to some other best solution.
    pub good_elsewhere: Vec<Heater>,
    /// Where `heater` stands, roughly.
    pub region: Option<Region>,
    /// A heater of `solution` that the attempt lacks. With none, the attempt is best already, or
    /// is once the heaters not in `keep` are taken away.
    pub heater: Option<Heater>,
    /// A best solution.
    pub solution: Solution,
}

/// The [`Job`] that works out [`Hints`]. It gives none for a puzzle that cannot be won.
#[derive(Debug)]
pub struct Hinter {
    search: Search,
    attempt: Vec<Heater>,
    /// Best solutions seen so far.
    known: Vec<Solution>,
    /// Sets of the attempt's heaters still to ask about, as rising indices, the next one last.
    questions: Vec<Vec<usize>>,
    /// The set that `search` is asking about, or `None` while it looks for par.
    asked: Option<Vec<usize>>,
    hints: Option<Hints>,
}

impl Hinter {
    /// Hints for a player who has placed `attempt`. Illegal heaters in it are passed over.
    pub fn new(puzzle: &Puzzle, attempt: &[Heater]) -> Self {
        let attempt = puzzle.keep_legal(attempt.iter().copied());
        Self {
            search: Search::new(puzzle),
            questions: (0..attempt.len()).rev().map(|index| vec![index]).collect(),
            attempt,
            known: Vec::new(),
            asked: None,
            hints: None,
        }
    }

    fn kept_by(&self, solution: &Solution) -> Vec<Heater> {
        let attempt = self.attempt.iter().copied();
        attempt
            .filter(|it| solution.placement.contains(it))
            .collect()
    }

    fn closest(&self) -> Option<&Solution> {
        self.known.iter().max_by_key(|it| self.kept_by(it).len())
    }

    /// Queues each way to add a later heater to a set that some best solution has.
    fn build_on(&mut self, set: &[usize]) {
        let later = set.last().map_or(0, |last| last + 1)..self.attempt.len();
        (self.questions).extend(later.rev().map(|index| [set, &[index]].concat()));
    }

    /// Starts a search for the next set whose answer is needed and not known. False if none is.
    fn ask_next(&mut self) -> bool {
        while let (Some(set), Some(closest)) = (self.questions.pop(), self.closest()) {
            let could_reach = set.len() + self.attempt.len() - 1 - set[set.len() - 1];
            if set.len() > 1 && could_reach <= self.kept_by(closest).len() {
                continue;
            }
            let heaters: Vec<_> = set.iter().map(|&index| self.attempt[index]).collect();
            let has_all = |known: &Solution| heaters.iter().all(|it| known.placement.contains(it));
            if self.known.iter().any(has_all) {
                self.build_on(&set);
            } else {
                self.search = (self.search).follow_up(Query::matching(closest.score, heaters));
                self.asked = Some(set);
                return true;
            }
        }
        false
    }

    fn conclude(&self) -> Option<Hints> {
        let solution = self.closest()?.clone();
        let keep = self.kept_by(&solution);
        let is_good = |heater: &Heater| self.known.iter().any(|it| it.placement.contains(heater));
        let others = self.attempt.iter().copied().filter(|it| !keep.contains(it));
        let heater = (solution.placement.iter().copied()).find(|it| !keep.contains(it));
        Some(Hints {
            good_elsewhere: others.filter(is_good).collect(),
            region: heater.map(|it| Region::around(it.pos, self.search.puzzle(), &keep)),
            keep,
            heater,
            solution,
        })
    }
}

impl Job for Hinter {
    type Output = Option<Hints>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Option<Hints>> {
        while self.hints.is_none() {
            match (self.search.advance(meter)?.solution(), self.asked.take()) {
                (None, None) => break,
                (None, Some(_)) => {}
                (Some(solution), set) => {
                    self.known.push(solution);
                    set.inspect(|set| self.build_on(set));
                }
            }
            if !self.ask_next() {
                self.hints = self.conclude();
            }
        }
        Some(self.hints.clone())
    }
}
