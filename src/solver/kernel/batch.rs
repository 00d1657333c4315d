//! The candidates that run side by side.

use crate::solver::arena::SpotId;

/// How many candidates make a batch. It is the same on every processor, however many vectors that
/// takes, so that work is counted alike everywhere and searches take the same course.
pub(in crate::solver) const LANES: usize = 32;

/// Up to [`LANES`] placements. Their memory is reused from batch to batch.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Batch {
    lanes: [Vec<SpotId>; LANES],
    len: usize,
}

impl Batch {
    /// Adds a copy of `spots`, which the caller may then alter.
    pub fn push(&mut self, spots: &[SpotId]) -> &mut Vec<SpotId> {
        self.len += 1;
        let lane = &mut self.lanes[self.len - 1];
        spots.clone_into(lane);
        lane
    }

    /// Takes back the last one added.
    pub fn pop(&mut self) {
        self.len -= 1;
    }

    pub fn lanes(&self) -> &[Vec<SpotId>] {
        &self.lanes[..self.len]
    }

    pub fn is_full(&self) -> bool {
        self.len == LANES
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The spots that every candidate starts with, whose wind need be added up only once.
    pub(super) fn shared_start(&self) -> &[SpotId] {
        let mut lanes = self.lanes().iter();
        let first = lanes.next().map_or(&[][..], Vec::as_slice);
        lanes.fold(first, |shared, lane| {
            &shared[..shared.iter().zip(lane).take_while(|(a, b)| a == b).count()]
        })
    }
}
