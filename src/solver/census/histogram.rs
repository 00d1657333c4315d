//! How many placements win at each tick.

use std::collections::BTreeMap;

/// The winning ticks of all placements, or of a sample of them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Histogram {
    /// Whether the placements run were drawn at random, each legal one as likely as any other.
    /// If not, every legal placement was run once and the counts are exact.
    pub sampled: bool,
    /// How many placements were run.
    pub tried: u64,
    /// How many of those won, by tick.
    pub wins: BTreeMap<u32, u64>,
    /// How many legal placements there are, to about fifteen figures. It can pass 10⁸⁰.
    pub placements: f64,
    /// Whether `placements` is itself known only from the sample, to about two figures.
    pub estimated: bool,
}

impl Histogram {
    /// How many of the placements run won at all.
    pub fn total_wins(&self) -> u64 {
        self.wins.values().sum()
    }

    /// How many of the placements run won at `tick` or before.
    pub fn wins_by(&self, tick: u32) -> u64 {
        self.wins.range(..=tick).map(|(_, count)| count).sum()
    }
}
