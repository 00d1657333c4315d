//! The fields of a level.

use std::fmt;

/// A field of a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named as files spell it")]
pub enum Field {
    Version,
    Name,
    Brief,
    Hint,
    Heaters,
    Deadline,
    Goals,
    Map,
    Solution,
    Decoy,
    Theme,
    Coolers,
    Screens,
    Hold,
    Thermostats,
    Fixed,
}

impl Field {
    /// The name, as files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Version => "version",
            Self::Name => "name",
            Self::Brief => "brief",
            Self::Hint => "hint",
            Self::Heaters => "heaters",
            Self::Deadline => "deadline",
            Self::Goals => "goals",
            Self::Map => "map",
            Self::Solution => "solution",
            Self::Decoy => "decoy",
            Self::Theme => "theme",
            Self::Coolers => "coolers",
            Self::Screens => "screens",
            Self::Hold => "hold",
            Self::Thermostats => "thermostats",
            Self::Fixed => "fixed",
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
