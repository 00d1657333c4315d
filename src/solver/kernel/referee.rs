//! The check that ends each tick: which lanes have overheated, and which have held long enough.

use fearless_simd::prelude::*;

use super::LANES;
use super::lane::{Lane, splat};

use crate::rules::{Degrees, Ending, Outcome};
use crate::solver::arena::Arena;

/// How each lane's run stands. A set of lanes is a bit for each.
#[derive(Debug, Default)]
pub(super) struct Referee {
    /// The lanes whose runs go on.
    pub live: u32,
    pub endings: [Option<Ending>; LANES],
    /// The fewest degrees, over all goals together, by which a lane ever missed the minimums.
    pub closest: [Degrees; LANES],
    hold: u32,
    streaks: [Streak; LANES],
}

/// Ticks in a row on which a lane met every minimum.
#[derive(Clone, Copy, Debug, Default)]
struct Streak {
    last_tick: u32,
    length: u32,
    longest: u32,
}

impl Referee {
    pub fn new(lanes: usize, hold: u32) -> Self {
        Self {
            live: ((1u64 << lanes) - 1) as u32,
            closest: [Degrees::MAX; LANES],
            hold,
            ..Self::default()
        }
    }

    /// Ends the runs of `lanes`, which must be live.
    #[inline]
    pub fn end(&mut self, lanes: u32, outcome: Outcome, tick: u32) {
        self.live &= !lanes;
        each_lane(lanes).for_each(|lane| self.endings[lane] = Some(Ending { outcome, tick }));
    }

    /// Notes that these live `lanes` meet every minimum at `tick`.
    #[inline]
    pub fn note_warm(&mut self, lanes: u32, tick: u32) {
        for lane in each_lane(lanes) {
            let streak = &mut self.streaks[lane];
            let unbroken = streak.last_tick + 1 == tick;
            streak.length = if unbroken { streak.length + 1 } else { 1 };
            (streak.last_tick, streak.longest) = (tick, streak.longest.max(streak.length));
            if streak.length >= self.hold {
                self.end(1 << lane, Outcome::Won, tick);
            }
        }
    }

    /// The degrees and then the ticks of holding by which the lane missed a win. It is 0 for a win.
    pub fn shortfall(&self, lane: usize) -> Degrees {
        let unheld = self.hold - self.streaks[lane].longest.max(1);
        self.closest[lane].saturating_add_unsigned(unheld)
    }
}

#[inline]
pub(super) fn each_lane(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// A bit for each lane with a goal above its maximum, and each lane's degrees short of the
/// minimums. The temperatures have the next tick's `wind` in them already, if that is given.
#[inline(always)]
pub(super) fn inspect<S: Simd, L: Lane>(
    simd: S,
    arena: &Arena,
    temperatures: &[L],
    wind: Option<&[L]>,
) -> (u32, L::Vector<S>) {
    let lanes = L::Vector::<S>::LEN;
    let zero = splat::<S, L>(simd, 0);
    let (mut too_warm, mut missing) = (0, zero);
    for target in &arena.targets {
        let slot = target.cell * lanes..(target.cell + 1) * lanes;
        let mut temperature = L::Vector::<S>::from_slice(simd, &temperatures[slot.clone()]);
        if let Some(wind) = wind {
            temperature -= L::Vector::<S>::from_slice(simd, &wind[slot]);
        }
        let min = L::Vector::<S>::splat(simd, L::clamped(target.band.min));
        missing = missing.saturating_add((min - temperature).max(zero));
        let max = L::clamped(target.band.max.unwrap_or(Degrees::MAX));
        too_warm |= temperature.simd_gt(max).to_bitmask();
    }
    (too_warm as u32, missing)
}
