//! The generated level that is chosen.

use bevy::prelude::*;

use crate::game::core::Record;
use crate::game::screens::play::Origin;
use crate::solver::Difficulty;
use crate::store::Progress;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl FromWorld for Choice {
    fn from_world(world: &mut World) -> Self {
        match world.resource::<Record>().last_seed() {
            Some((difficulty, seed)) => Self { difficulty, seed },
            None => Self::first(Difficulty::Easy),
        }
    }
}

impl Choice {
    pub fn first(difficulty: Difficulty) -> Self {
        Self {
            difficulty,
            seed: 1,
        }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn origin(self) -> Origin {
        Origin::Endless(self.difficulty, self.seed)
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
