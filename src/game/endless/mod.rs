//! Endless: generated levels at three difficulties, each named by its seed.

mod chooser;
mod generating;
mod seed_field;

use bevy::prelude::*;

use super::play::Origin;
use crate::solver::Difficulty;
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choice>();
    app.add_plugins((chooser::plugin, seed_field::plugin, generating::plugin));
}

/// The level that is chosen, and the request to choose one.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
struct Choice {
    difficulty: Difficulty,
    seed: u64,
}

impl Default for Choice {
    fn default() -> Self {
        Self::first(Difficulty::Easy)
    }
}

impl Choice {
    fn first(difficulty: Difficulty) -> Self {
        Self {
            difficulty,
            seed: 1,
        }
    }

    fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    fn origin(self) -> Origin {
        Origin::Endless(self.difficulty, self.seed)
    }

    fn is_won(self, progress: &Progress) -> bool {
        self.origin().id().is_some_and(|id| progress.ever_won(&id))
    }

    /// This level or, if it is won, the next that is not.
    fn onwards(mut self, progress: &Progress) -> Self {
        while self.is_won(progress) {
            self.seed = self.seed.wrapping_add(1);
        }
        self
    }
}
