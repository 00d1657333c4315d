//! Which rules a batch runs under, and the number format that is safe for them.

use crate::rules::Degrees;

/// Bounds are kept in this many parts to the degree.
pub(in crate::solver) const FINE: i64 = 256;

/// The coarsest fraction of a degree in which a ceiling is still tight enough to be useful.
const COARSEST: i64 = 16;

/// The game's rules, or monotone ones that bound them. `docs/solver.md` has the proofs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// The game's own.
    #[default]
    Exact,
    /// No cell is warmer than this at the horizon or before it.
    Ceiling,
    /// No cell's ceiling rises by more than this when these heaters join any others.
    Supply,
    /// No cell is colder than this, whatever heaters are added. A lane ends only by overheating.
    Floor,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plan {
    pub rule: Rule,
    pub horizon: u32,
    /// Whether 16 bits are enough.
    pub narrow: bool,
    /// What stands for one degree: a power of two, up to [`FINE`].
    pub scale: Degrees,
}

impl Plan {
    /// No cell exceeds the number of spreads so far times `peak_wind`, under any of the rules.
    pub fn new(rule: Rule, horizon: u32, peak_wind: Degrees) -> Self {
        let hottest = (i64::from(horizon) + 1) * i64::from(peak_wind.max(1));
        let (narrow, scale) = match rule {
            // Rounding towards zero reads a difference's sign from its top two bits.
            Rule::Exact => (hottest < 1 << 14, 1),
            // The bounds add up four differences before they divide.
            Rule::Floor => (hottest < 1 << 13, 1),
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
            scale,
        }
    }

    /// The differences, neighbour less cell, across which a bound lets nothing flow in.
    pub fn dead_zone(self) -> [Degrees; 2] {
        match self.rule {
            Rule::Floor => [0, 3],
            _ => [-3 * self.scale, 0],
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
