//! Which of the generator's standards a level is made to.

use serde::{Deserialize, Serialize};

/// A standard for generated levels. Saves and links rest on a seed's level, so a higher standard
/// is a new edition, and the old ones stay.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Edition {
    /// The level is sound: stable, with a key move and no obvious win.
    #[default]
    Sound,
    /// It also passes the three tests of [`Fairness`](crate::solver::Fairness).
    Fair,
}

impl Edition {
    /// The fair edition or, if that is not `wanted`, the first.
    pub const fn fair_if(wanted: bool) -> Self {
        if wanted { Self::Fair } else { Self::Sound }
    }
}
