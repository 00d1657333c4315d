//! The exact solver: it finds a puzzle's best placement and proves that nothing is better.
//!
//! [`solve`] does it in one call. A [`Search`] does the same a slice at a time, with the best win
//! so far on show.
//!
//! ```
//! use warmfront::rules::{Band, Board, Goal, Letter, Pos, Power, Puzzle, Size, Tile};
//! use warmfront::solver::solve;
//!
//! let (pos, letter) = (Pos::new(2, 3), Letter::A);
//! let mut board = Board::new(Size::new(5, 5));
//! board.set_tile(pos, Tile::Goal(letter));
//! let goal = Goal { pos, letter, band: Band { min: 20, max: None } };
//! let puzzle = Puzzle::new(board, vec![goal], vec![Power::CLASSIC], 100);
//!
//! let best = solve(&puzzle).solution().expect("one heater is enough");
//! assert_eq!(best.score.ticks, 9);
//! ```

mod arena;
mod cell_map;
mod census;
mod crew;
mod fairness;
mod generate;
mod greed;
mod hints;
mod job;
mod kernel;
mod nearest;
mod numbers;
mod quality;
mod rng;
mod script;
mod search;
mod stock;
mod sums;
mod tune;
mod upset;

pub use job::{Job, Work};
pub use search::{Progress, Search, Solution, Verdict};

// What the game, the commands, the tests and the benchmarks use. None of it is promised.
#[doc(hidden)]
pub use {
    cell_map::{CellBest, CellMap},
    census::{Census, Histogram},
    fairness::{CLEAR_LEAD, Fair, Fairness, Race},
    generate::{Difficulty, Generator, Sort, Sorts},
    hints::{Hinter, Hints, Region},
    job::{Foreman, Meter, Worker},
    kernel::{Probe, Rule},
    nearest::Nearest,
    numbers::{Change, Miss, Number},
    quality::{KeyMove, ObviousWin, Stability},
    script::Script,
    search::bounds_allow,
    tune::{Aim, Obstacle, Threat, Tune, Tuned, Untuned},
    upset::{Cause, Upset},
};

use crate::rules::Puzzle;

/// Finds the best placement and proves it, on this thread, however long that takes.
pub fn solve(puzzle: &Puzzle) -> Verdict {
    Search::new(puzzle).finish()
}
