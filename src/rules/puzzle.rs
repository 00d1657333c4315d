//! Everything that decides a run.

use std::fmt;

use super::{Board, Degrees, Goal, Heater, Openings, Power, phases};

/// A board with its goals, the heaters on offer and the deadline: a level less its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    openings: Openings,
    has_sockets: bool,
    goals: Vec<Goal>,
    stock: Vec<Power>,
    deadline: u32,
}

/// The measure of a win. Less is better: ticks first, then heaters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    /// The winning tick.
    pub ticks: u32,
    /// How many heaters the player placed.
    pub heaters: usize,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ticks, heaters } = self;
        let plural = if *heaters == 1 { "" } else { "s" };
        write!(f, "tick {ticks} with {heaters} heater{plural}")
    }
}

impl Puzzle {
    /// Puts a puzzle together. Goals off the board are dropped, and the rest sorted row by row.
    pub fn new(board: Board, mut goals: Vec<Goal>, stock: Vec<Power>, deadline: u32) -> Self {
        goals.retain(|goal| board.size().contains(goal.pos));
        goals.sort_by_key(|goal| goal.pos);
        Self {
            openings: board.openings(),
            has_sockets: board.has_sockets(),
            board,
            goals,
            stock,
            deadline,
        }
    }

    /// The floor plan.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The edges that air can cross.
    pub fn openings(&self) -> &Openings {
        &self.openings
    }

    /// Whether heaters go on sockets only.
    pub fn has_sockets(&self) -> bool {
        self.has_sockets
    }

    /// The goal cells, row by row.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The power of each heater that the player may place.
    pub fn stock(&self) -> &[Power] {
        &self.stock
    }

    /// The last tick that can still win.
    pub fn deadline(&self) -> u32 {
        self.deadline
    }

    /// What each cell gains every tick from the fixed heaters and `placement` together.
    pub fn wind(&self, placement: &[Heater]) -> Vec<Degrees> {
        let heaters = self.board.fixed_heaters().chain(placement.iter().copied());
        phases::wind(&self.openings, heaters)
    }
}
