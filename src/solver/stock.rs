//! The pieces still in the box.

use std::iter;

use crate::rules::{Kind, Power, Puzzle};

/// The length of a table indexed by [`warmth`].
pub(super) const BY_POWER: usize = Power::MAX.get() as usize + 1;

/// A heater's power, and 0 for any other kind.
pub(super) fn warmth(kind: Kind) -> usize {
    match kind {
        Kind::Heater(power) => power.get().into(),
        Kind::Cooler(_) | Kind::Screen => 0,
    }
}

/// How many pieces of each kind are left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stock {
    counts: [u16; 2 * BY_POWER],
    /// A bit for each count that is not 0.
    present: u32,
}

impl Stock {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut stock = Self::default();
        let heaters = puzzle.stock().iter().copied().map(Kind::Heater);
        let coolers = puzzle.coolers().iter().copied().map(Kind::Cooler);
        heaters.chain(coolers).for_each(|kind| stock.put_back(kind));
        let usable = puzzle.screens().min(2 * puzzle.board().size().area());
        (0..usable.min(u16::MAX.into())).for_each(|_| stock.put_back(Kind::Screen));
        stock
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.counts[slot(kind)].into()
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.count(kind) > 0
    }

    pub fn take(&mut self, kind: Kind) {
        self.counts[slot(kind)] -= 1;
        self.present &= !(u32::from(!self.has(kind)) << slot(kind));
    }

    pub fn put_back(&mut self, kind: Kind) {
        self.counts[slot(kind)] += 1;
        self.present |= 1 << slot(kind);
    }

    /// How many pieces there are in all.
    pub fn total(&self) -> usize {
        self.counts.iter().copied().map(usize::from).sum()
    }

    /// How many of them are heaters or coolers.
    pub fn fans(&self) -> usize {
        self.total() - self.count(Kind::Screen)
    }

    /// Each kind of heater and then of cooler, once, weakest first.
    pub fn fan_kinds(self) -> impl Iterator<Item = Kind> {
        let mut left = self.present & !(1 << slot(Kind::Screen));
        iter::from_fn(move || {
            let slot = (left != 0).then_some(left.trailing_zeros() as usize)?;
            left &= left - 1;
            let kind = if slot < BY_POWER {
                Kind::Heater
            } else {
                Kind::Cooler
            };
            Power::new((slot % BY_POWER) as u8).map(kind)
        })
    }

    /// The power of every heater, strongest first.
    pub fn strongest(&self) -> impl Iterator<Item = Power> {
        let (mut power, mut copies) = (BY_POWER, 0);
        iter::from_fn(move || {
            if copies == 0 {
                power = (self.present & ((1 << power) - 2)).checked_ilog2()? as usize;
                copies = self.counts[power];
            }
            copies -= 1;
            Power::new(power as u8)
        })
    }
}

fn slot(kind: Kind) -> usize {
    match kind {
        Kind::Screen => 0,
        Kind::Heater(power) => power.get().into(),
        Kind::Cooler(power) => BY_POWER + usize::from(power.get()),
    }
}
