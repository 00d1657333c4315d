//! The generated level that is chosen.

use bevy::prelude::*;

use crate::game::core::Record;
use crate::game::screens::play::Origin;
use crate::solver::{Difficulty, Sorts};
use crate::store::Progress;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub difficulty: Difficulty,
    pub sorts: Sorts,
    pub seed: u64,
}

impl FromWorld for Choice {
    fn from_world(world: &mut World) -> Self {
        let record = world.resource::<Record>();
        let (difficulty, seed) = record.last_seed().unwrap_or((Difficulty::Easy, 1));
        let sorts = record.last_sorts();
        Self {
            difficulty,
            sorts,
            seed,
        }
    }
}

impl Choice {
    /// `other` in its place. A seed that the player went out of their way for is kept; otherwise
    /// each kind of level has its own place, at the first seed that is not won.
    pub fn changed_to(self, other: Self, progress: &Progress) -> Self {
        let next = |choice: Self| choice.with_seed(1).onwards(progress);
        match self == next(self) {
            true => next(other),
            false => other.with_seed(self.seed),
        }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn origin(self) -> Origin {
        Origin::Endless(self.difficulty, self.sorts, self.seed)
    }

    pub fn is_won(self, progress: &Progress) -> bool {
        self.origin().id().is_some_and(|id| progress.ever_won(&id))
    }

    /// This level or, if it is won, the next that is not.
    pub fn onwards(mut self, progress: &Progress) -> Self {
        while self.is_won(progress) {
            self.seed = self.seed.wrapping_add(1);
        }
        self
    }
}
