//! The kinds of place that a room can be.

use serde::{Deserialize, Serialize};

/// A room's floor and furniture. It changes nothing in a run.
// Share codes hold these by number, so a new one goes last.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[non_exhaustive]
pub enum Theme {
    /// Floorboards.
    #[default]
    Cottage,
    /// Tiles and flowerpots.
    Glasshouse,
    /// Stone flags and barrels.
    IceHouse,
    /// A chequered floor and counters.
    Kitchen,
    /// Parquet and armchairs.
    Parlour,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::Cottage,
        Self::Glasshouse,
        Self::IceHouse,
        Self::Kitchen,
        Self::Parlour,
    ];
}
