//! The solution against its rivals under some numbers, and the region round them that shares the result.

use super::region::Region;
use crate::solver::numbers::{Course, Dials, Notch, Number, Shift};

/// Numbers under test: the point of a region that is nearest to today's.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub notches: &'a [Notch],
    pub within: &'a Region,
}

/// One test of a candidate, made by table.
pub(super) struct Contest<'a> {
    dials: &'a Dials,
    own: &'a Course,
    shift: Shift,
    candidate: Candidate<'a>,
    /// The candidate's notches after the `shift`.
    moved: Vec<Notch>,
    own_win: Option<u32>,
}

impl<'a> Contest<'a> {
    pub fn new(dials: &'a Dials, own: &'a Course, shift: Shift, candidate: Candidate<'a>) -> Self {
        let moved = shift.all_moved(dials, candidate.notches);
        Self {
            own_win: own.win(&moved),
            dials,
            own,
            shift,
            candidate,
            moved,
        }
    }

    /// If the solution loses here, a region in all of which it does.
    pub fn loss(&self) -> Option<Region> {
        self.own_win.is_none().then(|| {
            let mut region = self.candidate.within.clone();
            self.keep_unwon(&mut region, u32::MAX);
            region
        })
    }

    fn last_threat(&self, lead: u32) -> u32 {
        self.own_win.map_or(u32::MAX, |tick| tick + lead - 1)
    }

    /// Whether the solution fails to stay `lead` ticks ahead of `rival`.
    pub fn is_caught_by(&self, rival: &Course, lead: u32) -> bool {
        let mut wins = rival.meeting(&self.moved, self.last_threat(lead));
        wins.next().is_some()
    }

    /// If every one of `rivals` catches the solution here, regions in all of which they do: one by
    /// the ticks at which they first meet the numbers, and one by the last.
    pub fn catches(&self, rivals: &[&Course], lead: u32) -> impl Iterator<Item = Region> {
        [false, true].into_iter().map_while(move |by_last| {
            let mut region = self.candidate.within.clone();
            let mut slowest = 0;
            for rival in rivals {
                let mut wins = rival.meeting(&self.moved, self.last_threat(lead));
                let (tick, marks) = if by_last {
                    wins.next_back()
                } else {
                    wins.next()
                }?;
                slowest = slowest.max(tick);
                region = region.up_to(self.hardest(marks))?;
            }
            self.keep_unwon(&mut region, slowest.saturating_sub(lead));
            Some(region)
        })
    }

    /// On each dial, the hardest notch at which `marks` pass this test.
    fn hardest(&self, marks: &[Notch]) -> impl Iterator<Item = Notch> {
        let each = self.dials.numbers.iter().zip(marks);
        each.map(|(&number, &mark)| self.shift.hardest_for(number, mark))
    }

    /// Shrinks `region` round the notches until the solution wins nowhere in it by tick `last`.
    fn keep_unwon(&self, region: &mut Region, last: u32) {
        let notches = self.candidate.notches;
        for (_, marks) in self.own.ticks_to(last).rev() {
            if (self.hardest(marks).zip(&region.0)).any(|(hardest, span)| hardest < span.low) {
                continue;
            }
            let unmet = (self.hardest(marks).enumerate()).filter(|&(it, to)| to < notches[it]);
            // A minimum that is not met yet was seldom met earlier, so it settles the most ticks.
            let reason = unmet.max_by_key(|&(dial, hardest)| {
                let rank = match self.dials.numbers[dial] {
                    Number::Minimum(_) => 2,
                    Number::Maximum(_) => 1,
                    Number::Deadline => 0,
                };
                (rank, notches[dial] - hardest)
            });
            if let Some((dial, hardest)) = reason {
                region.0[dial].low = hardest + 1;
            }
        }
    }
}
