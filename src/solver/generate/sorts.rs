//! The sorts of piece that a generated level can be built round, beside its heaters.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A sort of piece to ask the generator for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Sort {
    /// Screens to place.
    Screens,
    /// A cooler to place.
    Coolers,
    /// A thermostat that opens a door or cuts the heaters.
    Thermostats,
}

impl Sort {
    /// Every sort.
    pub const ALL: [Self; 3] = [Self::Screens, Self::Coolers, Self::Thermostats];

    /// The name in lower case, as the command line spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Screens => "screens",
            Self::Coolers => "coolers",
            Self::Thermostats => "thermostats",
        }
    }
}

/// A set of [`Sort`]s, empty by default. It displays as the command line spells it, and is stored
/// as a list.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "Vec<Sort>", into = "Vec<Sort>")]
pub struct Sorts(pub(super) u8);

impl Sorts {
    /// Whether `sort` is among them.
    pub const fn has(self, sort: Sort) -> bool {
        self.0 >> sort as u8 & 1 == 1
    }

    /// The same with `sort` added if it was absent, and taken out if not.
    pub const fn toggled(self, sort: Sort) -> Self {
        Self(self.0 ^ 1 << sort as u8)
    }

    /// Whether there is none, which asks for heaters alone.
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// Each of them, in the order of [`Sort::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Sort> {
        Sort::ALL.into_iter().filter(move |&sort| self.has(sort))
    }
}

impl FromIterator<Sort> for Sorts {
    fn from_iter<I: IntoIterator<Item = Sort>>(sorts: I) -> Self {
        Self(sorts.into_iter().fold(0, |bits, it| bits | 1 << it as u8))
    }
}

impl From<Vec<Sort>> for Sorts {
    fn from(sorts: Vec<Sort>) -> Self {
        sorts.into_iter().collect()
    }
}

impl From<Sorts> for Vec<Sort> {
    fn from(sorts: Sorts) -> Self {
        sorts.iter().collect()
    }
}

impl fmt::Display for Sorts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(Sort::name)).join(","))
    }
}
