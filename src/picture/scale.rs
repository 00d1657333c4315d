//! The temperature at the top of a level's ramp.

use super::trial::Trial;
use crate::level::Level;
use crate::rules::{Degrees, Puzzle};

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
        match level.solution() {
            Some(solution) => {
                Self::for_trial(level.puzzle(), &Trial::run(level.puzzle(), solution))
            }
            None => Self::for_puzzle(level.puzzle()),
        }
    }

    /// A scale that a winning run is likely to fill.
    pub fn for_puzzle(puzzle: &Puzzle) -> Self {
        if puzzle.stock().is_empty() {
            Self::for_trial(puzzle, &Trial::run(puzzle, &[]))
        } else {
            Self::covering(asked(puzzle))
        }
    }

    /// A scale that this run fills.
    pub(super) fn for_trial(puzzle: &Puzzle, trial: &Trial) -> Self {
        let (reached, asked) = (trial.warmth(), asked(puzzle));
        // Heat spreads out as it builds up, so a room warms more slowly than time passes.
        let root = trial.shortfall.sqrt();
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
