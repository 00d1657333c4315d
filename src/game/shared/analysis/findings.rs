//! What the solver knows of a level so far.

use crate::rules::{Edge, Ending, Piece, Placement, Puzzle, Score};
use crate::solver::{CellBest, Fairness, Histogram, Nearest, Solution, Upset};

/// A placement that wins.
#[derive(Clone, PartialEq)]
pub struct Win {
    pub score: Score,
    pub pieces: Placement,
    /// The score, with the pieces called what the level calls them.
    pub words: String,
}

impl Win {
    pub(super) fn new(score: Score, pieces: Placement, puzzle: &Puzzle) -> Self {
        let words = score.in_words(puzzle);
        Self {
            score,
            pieces,
            words,
        }
    }
}

/// One of the designer's placements, with how it ends or why it is illegal.
pub type Replayed = (Placement, Result<Ending, String>);

/// What is known so far. Each part is `None` or empty until it is.
#[derive(Clone, Default)]
pub struct Findings {
    /// The designer's own solution, unless something better has been found.
    pub best: Option<Win>,
    /// Whether nothing beats `best`, or with no `best`, whether nothing wins.
    pub is_proven: bool,
    pub no_win_by: u32,
    pub census: Option<Histogram>,
    pub nearest: Option<Option<Nearest>>,
    /// What makes the level unstable, if anything does.
    pub upset: Option<Option<Upset>>,
    pub key_move: Option<Option<Piece>>,
    /// Wins near par that do without pieces of the best.
    pub other_ways: Vec<Solution>,
    /// Pieces stood right by the goals that reach par, if any do.
    pub obvious: Option<Option<Placement>>,
    pub fairness: Option<Fairness>,
    pub solution: Option<Replayed>,
    pub decoy: Option<Replayed>,
    /// The best tick with a heater or a cooler on each cell, row by row.
    pub cells: Vec<CellBest>,
    /// The same for a screen, on each edge that takes one.
    pub edges: Vec<(Edge, CellBest)>,
    pub is_mapped: bool,
    /// Whether the solver has stopped with questions still open.
    pub stopped_short: bool,
    /// Whether the solver has had a second or so.
    pub(super) has_waited: bool,
}

impl Findings {
    /// Whether `best` is as good as a short wait will make it.
    pub fn is_settled(&self) -> bool {
        self.is_proven || self.has_waited
    }
}
