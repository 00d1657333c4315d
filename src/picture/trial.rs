//! A quick look at how a run turns out, cut short on a board too large to finish in a moment.

use crate::rules::{Degrees, Heater, Puzzle, phases};

/// How many cells times ticks a trial may take: a few milliseconds' worth.
const BUDGET: usize = 2_000_000;

pub struct Trial {
    /// The temperatures where it stopped.
    pub cells: Vec<Degrees>,
    /// About how many times longer the whole run is: 1 if it got to its end.
    pub shortfall: f64,
}

impl Trial {
    pub fn run(puzzle: &Puzzle, placement: &[Heater]) -> Self {
        let size = puzzle.board().size();
        let wind = puzzle.wind(placement);
        let (mut cells, mut scratch) = (vec![0; size.area()], Vec::new());
        let affordable = (BUDGET / size.area().max(1)).max(1) as u32;
        let ended = (1..=affordable).any(|tick| {
            phases::spread(&mut cells, &wind);
            phases::mix(&mut cells, puzzle.openings(), &mut scratch);
            phases::cool(&mut cells, size);
            let goals = puzzle.goals().iter();
            let held = goals.map(|goal| (goal.band, cells[size.index(goal.pos)]));
            phases::check(held, tick, puzzle.deadline()).is_some()
        });
        let to_win = puzzle
            .goals()
            .iter()
            .map(|goal| f64::from(goal.band.min) / f64::from(cells[size.index(goal.pos)].max(1)));
        let to_deadline = f64::from(puzzle.deadline()) / f64::from(affordable);
        let shortfall = if ended {
            1.0
        } else {
            to_win.fold(1.0, f64::max).min(to_deadline)
        };
        Self { cells, shortfall }
    }

    /// How warm the room got, its few hottest cells aside.
    pub fn warmth(&self) -> i64 {
        let mut warm = self.cells.clone();
        warm.retain(|&degrees| degrees > 0);
        match warm.len() {
            0 => 0,
            count => i64::from(*warm.select_nth_unstable((count - 1) * 19 / 20).1),
        }
    }
}
