//! Which rules a batch runs under, and the number format that is safe for them.

use super::Batch;
use crate::rules::{Degrees, Effect, Piece, Puzzle};
use crate::solver::arena::{Arena, SpotId};

/// Bounds are kept in this many parts to the degree.
pub(in crate::solver) const FINE: i64 = 256;

/// The coarsest fraction of a degree in which a ceiling is still tight enough to be useful.
const COARSEST: i64 = 16;

/// The game's rules, or monotone ones that bound them. `docs/solver.md` has the proofs.
///
/// Every bound needs the screens to be known: it speaks only of placements with just the screens
/// that it was run with. Each takes a door as open or shut, whichever is safe, on every tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// The game's own.
    #[default]
    Exact,
    /// No cell is warmer than this at the horizon or before it. Coolers and cuts are left out.
    Ceiling,
    /// No cell's ceiling rises by more than this when these heaters join any others.
    Supply,
    /// No cell is colder than this, whatever heaters are added. A lane ends only by overheating.
    Floor,
    /// The same claim, for three times the work. It loses far less with each tick.
    CloseFloor,
}

impl Rule {
    /// Whether `puzzle` has what this rule needs for its claim to be true.
    pub fn holds_in(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Exact | Self::Ceiling | Self::Supply => true,
            // It needs every heater to blow on every tick, and nothing to take heat away.
            Self::Floor => {
                let cuts = (puzzle.thermostats().iter()).any(|it| it.setting.does == Effect::Cut);
                !cuts && puzzle.coolers().is_empty() && puzzle.fixed().coolers().is_empty()
            }
            Self::CloseFloor => {
                Self::Floor.holds_in(puzzle) && puzzle.board().doors().next().is_none()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plan {
    pub rule: Rule,
    pub horizon: u32,
    /// Whether 16 bits are enough.
    pub narrow: bool,
    /// Whether all lanes have the same walls on every tick, and wind that only ever adds the same.
    pub plain: bool,
    /// How many spots every lane starts with.
    pub shared: usize,
    /// What stands for one degree: a power of two, up to [`FINE`].
    pub scale: Degrees,
}

impl Plan {
    pub fn new(arena: &Arena, batch: &Batch, rule: Rule, horizon: u32) -> Self {
        let shared = batch.shared_start();
        let mut has_coolers = arena.fixed.has_coolers;
        // The heaters' powers together, and whether there is a screen.
        let mut tally = |spots: &[SpotId]| {
            let (mut powers, mut has_screens) = (0, false);
            for piece in arena.pieces(spots) {
                match piece {
                    Piece::Heater(heater) => powers += Degrees::from(heater.power.get()),
                    Piece::Cooler(_) => has_coolers = true,
                    Piece::Screen(_) => has_screens = true,
                }
            }
            (powers, has_screens)
        };
        let (mut strongest, mut same_screens) = (0, true);
        for lane in batch.lanes() {
            let (powers, has_screens) = tally(&lane[shared.len()..]);
            (strongest, same_screens) = (strongest.max(powers), same_screens && !has_screens);
        }
        strongest += tally(shared).0;
        assert!(
            same_screens || rule == Rule::Exact,
            "a bound needs known screens"
        );
        let plain = match rule {
            Rule::Exact => same_screens && !has_coolers && arena.sensors.is_empty(),
            Rule::Ceiling | Rule::Supply | Rule::Floor | Rule::CloseFloor => {
                arena.doors().next().is_none()
            }
        };

        // Under any of the rules, no cell exceeds the number of spreads so far times the most heat
        // that one brings, and screens, doors, cuts and coolers only lessen that.
        let fixed = if rule == Rule::Supply {
            0
        } else {
            arena.fixed.peak
        };
        let hottest = (i64::from(horizon) + 1) * i64::from((fixed + strongest).max(1));
        let (narrow, scale) = match rule {
            // Rounding towards zero reads a difference's sign from its top two bits.
            Rule::Exact => (hottest < 1 << 14, 1),
            // The bounds add up four differences before they divide.
            Rule::Floor | Rule::CloseFloor => (hottest < 1 << 13, 1),
            Rule::Ceiling | Rule::Supply => {
                let fitting = |bits: u32| ((1 << bits) - 1) / hottest;
                let narrow = fitting(13) >= COARSEST;
                let scale = fitting(if narrow { 13 } else { 29 }).clamp(1, FINE);
                (narrow, 1 << scale.ilog2())
            }
        };
        Self {
            rule,
            horizon,
            narrow,
            plain,
            shared: shared.len(),
            scale,
        }
    }

    /// Whether each lane is a room of its own.
    pub fn is_apart(self) -> bool {
        self.rule == Rule::Exact && !self.plain
    }

    /// The differences, neighbour less cell, across which a bound lets nothing flow in.
    pub fn dead_zone(self) -> [Degrees; 2] {
        match self.rule {
            Rule::Floor => [0, 3],
            _ => [-3 * self.scale, 0],
        }
    }

    /// What a door adds to each end of the dead zone: more than any difference, so that no heat
    /// leaves a ceiling's cell through it, and none enters a floor's.
    pub fn door_zone(self) -> [Degrees; 2] {
        let all = if self.narrow { 1 << 13 } else { 1 << 29 };
        match self.rule {
            Rule::Floor => [0, all],
            _ => [-all, 0],
        }
    }

    /// What the outer ring loses.
    pub fn cooling(self) -> Degrees {
        match self.rule {
            Rule::Supply => 0,
            _ => self.scale,
        }
    }
}
