//! Hints that start from what the player has tried.

use super::job::{Job, Meter};
use super::rng::Rng;
use super::search::{Query, Search, Solution};
use crate::rules::{Edge, Piece, Placement, Pos, Puzzle};

/// A region leaves this many cells or edges to choose from, where the board has twice as many.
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

    /// A small region with `piece` anywhere in it, so that its middle gives nothing away.
    fn around(piece: Piece, puzzle: &Puzzle, taken: &[Piece]) -> Self {
        let size = puzzle.board().size();
        let (cells, free): (_, Vec<_>) = match piece {
            Piece::Heater(fan) | Piece::Cooler(fan) => {
                let is_taken = |pos| {
                    taken
                        .iter()
                        .filter_map(|it| it.fan())
                        .any(|it| it.pos == pos)
                };
                let is_free = |&pos: &Pos| puzzle.check_cell(pos).is_ok() && !is_taken(pos);
                let free = size.cells().filter(is_free);
                ([fan.pos; 2], free.map(|pos| [pos; 2]).collect())
            }
            Piece::Screen(edge) => {
                let is_free = |&edge: &Edge| puzzle.check_place(taken, Piece::Screen(edge)).is_ok();
                let free = size.edges().filter(is_free);
                (edge.cells(), free.map(Edge::cells).collect())
            }
        };
        let wanted = CHOICES.min(free.len().div_ceil(2));
        let mut rng = Rng::new(size.index(cells[0]) as u64);
        let mut side = 3;
        loop {
            let mut span = |[from, to]: [u16; 2], length: u16| {
                let side = length.min(side);
                let before = rng.within(0..=side - 1 - (to - from));
                let first = from.saturating_sub(before).min(length - side);
                (first, first + side - 1)
            };
            let rows = span(cells.map(|pos| pos.row), size.rows);
            let cols = span(cells.map(|pos| pos.col), size.cols);
            let region = Self {
                first: Pos::new(rows.0, cols.0),
                last: Pos::new(rows.1, cols.1),
            };
            let is_inside = |cells: &&[Pos; 2]| cells.iter().all(|&pos| region.contains(pos));
            if free.iter().filter(is_inside).count() >= wanted {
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
    /// The attempt's pieces that are in `solution`. No best solution has more of them.
    pub keep: Vec<Piece>,
    /// Those of the rest that belong to some other best solution.
    pub good_elsewhere: Vec<Piece>,
    /// Where `piece` stands, roughly. For a screen, the cells on both sides of it are inside.
    pub region: Option<Region>,
    /// A piece of `solution` that the attempt lacks. With none, the attempt is best already, or
    /// is once the pieces not in `keep` are taken away.
    pub piece: Option<Piece>,
    /// A best solution.
    pub solution: Solution,
}

/// The [`Job`] that works out [`Hints`]. It gives none for a puzzle that cannot be won.
#[derive(Debug)]
pub struct Hinter {
    search: Search,
    attempt: Vec<Piece>,
    /// Best solutions seen so far.
    known: Vec<Solution>,
    /// Sets of the attempt's pieces still to ask about, as rising indices, the next one last.
    questions: Vec<Vec<usize>>,
    /// The set that `search` is asking about, or `None` while it looks for par.
    asked: Option<Vec<usize>>,
    hints: Option<Hints>,
}

impl Hinter {
    /// Hints for a player who has placed `attempt`. Illegal pieces in it are passed over.
    pub fn new(puzzle: &Puzzle, attempt: impl Into<Placement>) -> Self {
        let attempt = puzzle.legal_part(attempt.into().iter()).pieces().to_vec();
        Self {
            search: Search::new(puzzle),
            questions: (0..attempt.len()).rev().map(|index| vec![index]).collect(),
            attempt,
            known: Vec::new(),
            asked: None,
            hints: None,
        }
    }

    fn kept_by(&self, solution: &Solution) -> Vec<Piece> {
        let attempt = self.attempt.iter().copied();
        attempt.filter(|it| solution.has(*it)).collect()
    }

    fn closest(&self) -> Option<&Solution> {
        self.known.iter().max_by_key(|it| self.kept_by(it).len())
    }

    /// Queues each way to add a later piece to a set that some best solution has.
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
            let pieces: Placement = set.iter().map(|&index| self.attempt[index]).collect();
            let has_all = |known: &Solution| pieces.iter().all(|it| known.has(it));
            if self.known.iter().any(has_all) {
                self.build_on(&set);
            } else {
                self.search = (self.search).follow_up(Query::matching(closest.score, pieces));
                self.asked = Some(set);
                return true;
            }
        }
        false
    }

    fn conclude(&self) -> Option<Hints> {
        let solution = self.closest()?.clone();
        let keep = self.kept_by(&solution);
        let is_good = |piece: &Piece| self.known.iter().any(|it| it.has(*piece));
        let others = self.attempt.iter().copied().filter(|it| !keep.contains(it));
        let piece = solution.pieces.iter().find(|it| !keep.contains(it));
        Some(Hints {
            good_elsewhere: others.filter(is_good).collect(),
            region: piece.map(|it| Region::around(it, self.search.puzzle(), &keep)),
            keep,
            piece,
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
