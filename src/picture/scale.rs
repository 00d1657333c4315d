//! The temperature at the top of a level's ramp.

use crate::level::Level;
use crate::rules::{Degrees, Placement, Puzzle, Stepper};

/// How many cells times ticks a glimpse may take: a few milliseconds' worth.
const BUDGET: usize = 2_000_000;
/// The round numbers, in tenths of a power of ten.
const ROUND: [i64; 9] = [10, 15, 20, 25, 30, 40, 50, 60, 80];

/// Maps temperatures to a ramp. It is fixed for a level, so a colour means the same at every tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale {
    top: Degrees,
}

impl Scale {
    /// A scale from 0 to `top`, or to 1 if that is more.
    pub fn new(top: Degrees) -> Self {
        Self { top: top.max(1) }
    }

    /// A scale that the stored solution fills, or else the puzzle's own.
    pub fn for_level(level: &Level) -> Self {
        match level.par_placement() {
            Some(solution) => Self::for_run(level.puzzle(), &solution),
            None => Self::for_puzzle(level.puzzle()),
        }
    }

    /// A scale that a winning run is likely to fill.
    pub fn for_puzzle(puzzle: &Puzzle) -> Self {
        if puzzle.offered().next().is_none() {
            Self::for_run(puzzle, &Placement::default())
        } else {
            Self::covering(asked(puzzle))
        }
    }

    fn for_run(puzzle: &Puzzle, placement: &Placement) -> Self {
        let run = glimpse(puzzle, placement);
        let (cells, size) = (&run.state().temperatures, puzzle.board().size());
        let to_win = (puzzle.goals().iter())
            .map(|goal| f64::from(goal.band.min) / f64::from(cells[size.index(goal.pos)].max(1)));
        let to_deadline = f64::from(puzzle.deadline()) / f64::from(run.tick());
        let shortfall = match run.ending() {
            Some(_) => 1.0,
            None => to_win.fold(1.0, f64::max).min(to_deadline),
        };
        Self::filled_by(puzzle, cells, shortfall)
    }

    /// A scale for a run that has come to `cells`, and will last `shortfall` times as long in all.
    pub(super) fn filled_by(puzzle: &Puzzle, cells: &[Degrees], shortfall: f64) -> Self {
        let (reached, asked) = (warmth(cells), asked(puzzle));
        // Heat spreads out as it builds up, so a room warms more slowly than time passes.
        let root = shortfall.sqrt();
        let likely = (reached as f64 * root * root.sqrt()) as i64;
        // A range that the only possible run never nears would leave the whole room dark.
        Self::covering(if asked > 3 * likely {
            likely
        } else {
            likely.max(asked)
        })
    }

    /// The scale with the lowest round top that is no less than `degrees`.
    fn covering(degrees: i64) -> Self {
        let mut round = (0..8).flat_map(|power| ROUND.map(|tenths| tenths * 10_i64.pow(power)));
        let top = round.find(|&top| top >= degrees);
        Self::new(top.map_or(Degrees::MAX, |top| top as Degrees))
    }

    /// The temperature at which the ramp ends.
    pub fn top(self) -> Degrees {
        self.top
    }

    /// How far up the ramp `degrees` lies, from 0 to 1.
    pub fn share(self, degrees: f32) -> f32 {
        (degrees / self.top as f32).clamp(0.0, 1.0)
    }
}

/// The warmth that the goals speak of, with room above it. A far-off maximum does not count.
fn asked(puzzle: &Puzzle) -> i64 {
    let bands = || puzzle.goals().iter().map(|goal| goal.band);
    let min = i64::from(bands().map(|band| band.min).max().unwrap_or(0));
    let maximums = bands().filter_map(|band| band.max).map(i64::from);
    let max = maximums.filter(|&max| max <= 2 * min).max().unwrap_or(0);
    (min * 5 / 4).max(max + 1)
}

/// A run at its end, or cut short on a board too large to finish in a moment.
pub(super) fn glimpse<'a>(puzzle: &'a Puzzle, placement: &Placement) -> Stepper<'a> {
    let affordable = BUDGET / puzzle.board().size().area().max(1);
    let mut run = Stepper::new(puzzle, placement);
    while run.step().is_none() && (run.tick() as usize) < affordable {}
    run
}

/// How warm a room is, its few hottest cells aside.
fn warmth(cells: &[Degrees]) -> i64 {
    let mut warm = cells.to_vec();
    warm.retain(|&degrees| degrees > 0);
    match warm.len() {
        0 => 0,
        count => i64::from(*warm.select_nth_unstable((count - 1) * 19 / 20).1),
    }
}
