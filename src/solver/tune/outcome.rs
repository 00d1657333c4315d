//! What tuning comes to.

use std::fmt;

use crate::level::Draft;
use crate::rules::{Letter, Placement};
use crate::solver::fairness::{CLEAR_LEAD, Fairness};
use crate::solver::numbers::Change;

/// Numbers under which the meant solution is the best, is stable, has a key move and is clearly
/// ahead of the decoy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuned {
    /// What differs from today: nothing, if today's numbers will do.
    pub changes: Vec<Change>,
    /// The tick at which the solution wins then.
    pub par: u32,
    /// How fair the level is then.
    pub fairness: Fairness,
}

impl Tuned {
    /// The degrees and ticks by which the numbers move, all together.
    pub fn distance(&self) -> u32 {
        self.changes.iter().map(|change| change.size()).sum()
    }

    /// Makes the changes.
    pub fn apply(&self, draft: &mut Draft) {
        self.changes.iter().for_each(|change| change.apply(draft));
    }
}

/// What a rival does to the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It wins sooner.
    Faster,
    /// It wins as soon, with fewer pieces.
    Leaner,
    /// It wins sooner once the numbers move a little.
    Unstable,
    /// It does without a piece of the solution, as others do without the rest.
    NoKeyMove,
    /// It is the decoy, and too good.
    Decoy,
}

impl Threat {
    /// By how many ticks the solution must be ahead of such a rival.
    pub(super) const fn lead(self) -> u32 {
        match self {
            Self::Faster | Self::Unstable => 0,
            Self::Leaner => 1,
            Self::NoKeyMove | Self::Decoy => CLEAR_LEAD,
        }
    }
}

/// Why no numbers were found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The rival that ruled out the most.
    Rival(Placement, Threat),
    /// The solution does not warm these goals, while it warms the rest, by even a degree.
    Unwarmed(Vec<Letter>),
    /// The solution has no piece, and so no key move.
    NothingPlaced,
    /// The solution cannot be placed.
    Illegal,
}

impl Obstacle {
    /// The placement that stands in the way, if one does.
    pub fn rival(&self) -> Option<&Placement> {
        match self {
            Self::Rival(placement, _) => Some(placement),
            Self::Unwarmed(_) | Self::NothingPlaced | Self::Illegal => None,
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rival(_, threat) => f.write_str(match threat {
                Threat::Faster => "a rival wins sooner",
                Threat::Leaner => "a rival with fewer pieces wins as soon",
                Threat::Unstable => "a rival takes over when a number moves by 1 or 2",
                Threat::NoKeyMove => "a rival is so close behind that there is no key move",
                Threat::Decoy => "the decoy is too good",
            }),
            Self::Unwarmed(letters) => {
                let letters = Vec::from_iter(letters.iter().map(Letter::to_string));
                write!(f, "the solution leaves {} cold", letters.join(" and "))
            }
            Self::NothingPlaced => f.write_str("the solution places nothing"),
            Self::Illegal => f.write_str("the solution is illegal"),
        }
    }
}

/// A tuning that found no numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Untuned {
    /// What was most in the way.
    pub obstacle: Obstacle,
    /// Whether all numbers were ruled out. If not, there were too many left to keep track of.
    pub is_proven: bool,
}
