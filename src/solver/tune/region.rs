//! A block of possible numbers: a stretch of notches on each dial.

use crate::solver::numbers::Notch;

/// The notches from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Span {
    pub low: Notch,
    pub high: Notch,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Region(pub Box<[Span]>);

impl Region {
    /// The part of it in which no notch is past its mark, if there is any.
    pub fn up_to(&self, marks: impl IntoIterator<Item = Notch>) -> Option<Self> {
        let capped = |(&Span { low, high }, mark): (&Span, Notch)| {
            let high = high.min(mark);
            (low <= high).then_some(Span { low, high })
        };
        let spans = self.0.iter().zip(marks).map(capped);
        spans.collect::<Option<_>>().map(Self)
    }

    pub fn nearest_to(&self, notches: &[Notch]) -> impl Iterator<Item = Notch> {
        (self.0.iter().zip(notches)).map(|(span, &it)| it.clamp(span.low, span.high))
    }

    /// The notches between `notches` and the nearest point, on all dials together.
    pub fn distance_from(&self, notches: &[Notch]) -> u32 {
        let moves = self.nearest_to(notches).zip(notches);
        moves.map(|(to, &from)| to.abs_diff(from)).sum()
    }

    /// How many parts [`cut_down_to`](Self::cut_down_to) would cut off.
    pub fn parts_outside(&self, other: &Self) -> usize {
        let sides =
            |(a, b): (&Span, &Span)| usize::from(a.low < b.low) + usize::from(a.high > b.high);
        self.0.iter().zip(&other.0).map(sides).sum()
    }

    /// Keeps what it shares with `other`, which it must touch, and gives the rest in parts that do
    /// not overlap.
    pub fn cut_down_to(&mut self, other: &Self) -> Vec<Self> {
        let mut parts = Vec::new();
        for (dial, kept) in other.0.iter().enumerate() {
            if self.0[dial].low < kept.low {
                let mut part = self.clone();
                (part.0[dial].high, self.0[dial].low) = (kept.low - 1, kept.low);
                parts.push(part);
            }
            if self.0[dial].high > kept.high {
                let mut part = self.clone();
                (part.0[dial].low, self.0[dial].high) = (kept.high + 1, kept.high);
                parts.push(part);
            }
        }
        parts
    }
}
