//! The numbers that nothing has ruled out yet, cheapest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::region::{Region, Span};
use crate::level::limits;
use crate::solver::fairness::Fair;
use crate::solver::numbers::{Course, Dials, Notch, Number};

/// The most spans to keep, which is about 60 MB.
const MOST_SPANS: usize = 4_000_000;

/// The notches that `number` may take: a minimum stays above 0, and the deadline within `horizon`.
pub(super) fn allowed(number: Number, horizon: u32) -> Span {
    let (low, high) = match number {
        Number::Minimum(_) => (1, *limits::DEGREES.end()),
        Number::Maximum(_) => (-limits::DEGREES.end(), 0),
        Number::Deadline => (-horizon.cast_signed(), -1),
    };
    Span { low, high }
}

/// A region, and the tests of fairness that all of it is known to miss.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Prospect {
    cost: u32,
    misses: usize,
    /// Among equals the newest goes first, which reaches numbers to try soonest.
    age: Reverse<u64>,
    pub region: Region,
    /// A tick at which the solution meets all of it. Where it does so sooner too, another
    /// prospect has the same numbers.
    pub par: u32,
    missed: [bool; Fair::ALL.len()],
}

impl Prospect {
    pub fn misses(&self, test: Fair) -> bool {
        self.missed[test as usize]
    }
}

#[derive(Debug)]
pub(super) struct Frontier {
    today: Vec<Notch>,
    /// What a missed test of fairness adds to the distance.
    price: u32,
    prospects: BinaryHeap<Reverse<Prospect>>,
    made: u64,
}

impl Frontier {
    /// Every setting of `dials` that is [`allowed`], and under which the solution's `own` run wins.
    pub fn new(dials: &Dials, own: &Course, horizon: u32, price: u32) -> Self {
        let mut frontier = Self {
            today: dials.today.clone(),
            price,
            prospects: BinaryHeap::new(),
            made: 0,
        };
        let all = Region(
            dials
                .numbers
                .iter()
                .map(|&it| allowed(it, horizon))
                .collect(),
        );
        for (tick, marks) in own.ticks_to(horizon) {
            if let Some(region) = all.up_to(marks.iter().copied()) {
                frontier.add(region, tick, Default::default());
            }
        }
        frontier
    }

    fn add(&mut self, region: Region, par: u32, missed: [bool; Fair::ALL.len()]) {
        let misses = missed.iter().filter(|&&it| it).count();
        self.made += 1;
        self.prospects.push(Reverse(Prospect {
            cost: region.distance_from(&self.today) + self.price * misses as u32,
            misses,
            age: Reverse(self.made),
            region,
            par,
            missed,
        }));
    }

    pub fn take_cheapest(&mut self) -> Option<Prospect> {
        self.prospects.pop().map(|Reverse(prospect)| prospect)
    }

    pub fn put_back(&mut self, prospect: Prospect) {
        self.prospects.push(Reverse(prospect));
    }

    /// Takes back the part of `prospect` that is outside `failing`.
    pub fn rule_out(&mut self, prospect: &mut Prospect, failing: &Region) {
        for part in prospect.region.cut_down_to(failing) {
            self.add(part, prospect.par, prospect.missed);
        }
    }

    /// Takes back all of `prospect`, with the part inside `failing` marked as missing `test`.
    pub fn mark_down(&mut self, mut prospect: Prospect, failing: &Region, test: Fair) {
        self.rule_out(&mut prospect, failing);
        prospect.missed[test as usize] = true;
        self.add(prospect.region, prospect.par, prospect.missed);
    }

    pub fn is_full(&self) -> bool {
        self.prospects.len() * self.today.len() > MOST_SPANS
    }
}
