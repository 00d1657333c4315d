//! The temperature at the top of a level's ramp.

use crate::level::Level;
use crate::rules::{Degrees, Placement, Puzzle, Stepper};

/// How many cells times ticks a glimpse may take: a few milliseconds' worth.
const BUDGET: usize = 2_000_000;
/// The most cells in a room whose hottest is looked for at every tick.
const WATCHED_CELLS: usize = 400;
/// No run has a shorter scale, or a degree or two would look like a blaze.
const SHORTEST: Degrees = 8;
/// The round numbers, in tenths of a power of ten.
const ROUND: [i64; 9] = [10, 15, 20, 25, 30, 40, 50, 60, 80];

/// Maps temperatures to a ramp. A level has one, which only a run that goes beyond it lengthens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The level's scale, or a longer one if the run of `placement` would go beyond that.
    pub fn for_placement(level: &Level, placement: &Placement) -> Self {
        Self::for_level(level).max(Self::for_run(level.puzzle(), placement))
    }

    /// A scale that a winning run is likely to fill.
    pub fn for_puzzle(puzzle: &Puzzle) -> Self {
        if puzzle.offered().next().is_none() {
            Self::for_run(puzzle, &Placement::default())
        } else {
            Self::covering(asked(puzzle))
        }
    }

    /// The scale that these temperatures fill.
    pub fn for_cells(cells: &[Degrees]) -> Self {
        Self::reaching(hottest(cells))
    }

    /// A scale that ends a little under `hottest`, so that the warmest place glows.
    pub(super) fn reaching(hottest: Degrees) -> Self {
        Self::new((hottest - hottest / 10).max(SHORTEST))
    }

    fn for_run(puzzle: &Puzzle, placement: &Placement) -> Self {
        let (size, mut peak) = (puzzle.board().size(), 0);
        // A thermostat can cool a room before the end, but watching a large one would cost too much.
        let watch = |cells: &[Degrees]| {
            if cells.len() <= WATCHED_CELLS {
                peak = peak.max(hottest(cells));
            }
        };
        let run = glimpse(puzzle, placement, watch);
        let cells = &run.state().temperatures;
        let to_win = (puzzle.goals().iter())
            .map(|goal| f64::from(goal.band.min) / f64::from(cells[size.index(goal.pos)].max(1)));
        let to_deadline = f64::from(puzzle.deadline()) / f64::from(run.tick());
        let shortfall = match run.ending() {
            Some(_) => 1.0,
            None => to_win.fold(1.0, f64::max).min(to_deadline),
        };
        // Heat spreads out as it builds up, so a room warms more slowly than time passes.
        let root = shortfall.sqrt();
        Self::reaching((f64::from(peak.max(hottest(cells))) * root * root.sqrt()) as Degrees)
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

/// A run at its end, or cut short on a board too large to finish in a moment. `watch` sees each tick.
pub(super) fn glimpse<'a>(
    puzzle: &'a Puzzle,
    placement: &Placement,
    mut watch: impl FnMut(&[Degrees]),
) -> Stepper<'a> {
    let affordable = BUDGET / puzzle.board().size().area().max(1);
    let mut run = Stepper::new(puzzle, placement);
    while run.step().is_none() && (run.tick() as usize) < affordable {
        watch(&run.state().temperatures);
    }
    run
}

/// The hottest cell or, in a large room, the hottest but for a few pockets that would dwarf the rest.
pub(super) fn hottest(cells: &[Degrees]) -> Degrees {
    let mut warm = cells.to_vec();
    warm.retain(|&degrees| degrees > 0);
    match warm.len() {
        0 => 0,
        count => *warm.select_nth_unstable(count - 1 - count / 128).1,
    }
}
