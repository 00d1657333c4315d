//! What each spot could do for each sum, for one stretch of ticks and one choice of screens.

use crate::rules::Kind;
use crate::solver::arena::SpotId;
use crate::solver::sums::{LONGEST_RIM, Row, Sums};

/// An index into [`Table::entries`].
pub(super) type EntryId = u32;

/// A spot for a heater or a cooler.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub spot: SpotId,
    /// An index into [`Table::kinds`].
    pub kind: u8,
}

/// For each cell of the rim, on how many of a run's last ticks it is sure to cool.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cooling(pub [u8; LONGEST_RIM]);

impl Cooling {
    pub const NONE: Self = Self([0; LONGEST_RIM]);

    /// What is sure with the heaters of both.
    #[inline(always)]
    pub fn with(mut self, other: &Self) -> Self {
        (self.0.iter_mut().zip(other.0)).for_each(|(own, other)| *own = other.max(*own));
        self
    }
}

#[derive(Debug, Default)]
pub(super) struct Table {
    /// How many spots, screens included, all of its placements start with.
    pub placed: usize,
    /// The kinds of heater and cooler in the box.
    pub kinds: Vec<Kind>,
    pub entries: Vec<Entry>,
    /// By entry, the most that it can add to each sum.
    pub supplies: Vec<Sums>,
    /// By entry. It is empty where no cooling is counted.
    pub coolings: Vec<Cooling>,
    /// What the pieces still to place must add to each sum.
    pub need: Sums,
    /// How many of the first sums are each one goal.
    pub singles: usize,
    /// The cells on which cooling is counted, and what it takes, as [`Sway`] gives them.
    ///
    /// [`Sway`]: crate::solver::sums::Sway
    pub rim: Vec<usize>,
    pub losses: Vec<Row<i32>>,
    /// By how many bits the table's unit is coarser than that of `losses`.
    pub shift: u32,
}

impl Table {
    #[inline(always)]
    pub fn supply(&self, id: EntryId) -> Sums {
        self.supplies[id as usize]
    }

    #[inline(always)]
    pub fn kind(&self, id: EntryId) -> usize {
        self.entries[id as usize].kind.into()
    }

    /// What `cooling` takes from each sum, at least.
    #[inline(always)]
    pub fn loss(&self, cooling: &Cooling) -> Sums {
        let (mut loss, cells) = (Row::default(), self.rim.len());
        for (cell, &ticks) in cooling.0[..cells].iter().enumerate() {
            loss = loss + self.losses[usize::from(ticks) * cells + cell];
        }
        loss.map(|it: i32| (it >> self.shift) as i16)
    }
}
