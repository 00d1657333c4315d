//! The heaters still in the box.

use crate::rules::Power;

/// The length of a table indexed by a heater's power.
pub(super) const BY_POWER: usize = Power::MAX.get() as usize + 1;

/// How many heaters of each power are left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stock([u16; BY_POWER]);

impl Stock {
    pub fn new(powers: &[Power]) -> Self {
        let mut stock = Self::default();
        powers.iter().for_each(|&power| stock.put_back(power));
        stock
    }

    pub fn count(&self, power: Power) -> usize {
        self.0[usize::from(power.get())].into()
    }

    pub fn has(&self, power: Power) -> bool {
        self.count(power) > 0
    }

    pub fn take(&mut self, power: Power) {
        self.0[usize::from(power.get())] -= 1;
    }

    pub fn put_back(&mut self, power: Power) {
        self.0[usize::from(power.get())] += 1;
    }

    /// Each power on offer, once, weakest first.
    pub fn kinds(self) -> impl DoubleEndedIterator<Item = Power> {
        Power::all().filter(move |&power| self.has(power))
    }

    /// The power of every heater, strongest first.
    pub fn strongest(self) -> impl Iterator<Item = Power> {
        let copies = move |power| std::iter::repeat_n(power, self.count(power));
        self.kinds().rev().flat_map(copies)
    }
}
