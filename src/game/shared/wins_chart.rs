//! A histogram of wins by tick, as bars.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::game::ui::{Element, row};
use crate::solver::Histogram;

/// The wins from one tick to another, in groups of ticks.
pub struct WinBars {
    pub first: u32,
    pub last: u32,
    pub counts: Vec<u64>,
    /// The index of the bar that holds the marked tick.
    pub marked: usize,
    /// The ticks in a bar.
    width: u32,
}

impl WinBars {
    /// At most `most` bars, which reach to `marked` even if nothing wins then.
    pub fn new(histogram: &Histogram, marked: u32, most: u32) -> Self {
        let ticks = || histogram.wins.keys().copied();
        let (first, last) = (
            ticks().fold(marked, u32::min),
            ticks().fold(marked, u32::max),
        );
        let width = (last - first + 1).div_ceil(most);
        let bar_of = |tick: u32| ((tick - first) / width) as usize;
        let mut counts = vec![0; bar_of(last) + 1];
        for (&tick, wins) in &histogram.wins {
            counts[bar_of(tick)] += wins;
        }
        Self {
            first,
            last,
            counts,
            marked: bar_of(marked),
            width,
        }
    }

    /// The ticks of the bar at `index`.
    pub fn ticks(&self, index: usize) -> RangeInclusive<u32> {
        let first = self.first + index as u32 * self.width;
        first..=self.last.min(first + self.width - 1)
    }

    /// The bars side by side. `style` is given each one's share of the highest, and its index.
    pub fn view(&self, style: impl Fn(Element, f32, usize) -> Element) -> Element {
        let most = self.counts.iter().copied().fold(1, u64::max) as f32;
        let face = || row().grow().round(2.0);
        let bar = |(index, &count)| style(face(), count as f32 / most, index);
        let bars = row()
            .gap(2.0)
            .children(self.counts.iter().enumerate().map(bar));
        bars.align(AlignItems::End)
    }
}
