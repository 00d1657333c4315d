//! Why there is no pack.

use crate::level::{Invalid, Report, share};

/// The most levels in a pack.
pub const MOST_LEVELS: usize = 1_000;

/// Why a pack does not open, or makes no code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error("no .ron file under {0}")]
    Empty(String),
    #[error("a pack holds up to 1,000 levels, and this has more")]
    TooMany,
    #[error("this pack is larger than a code may hold")]
    TooLarge,
    /// The errors of every file that there is.
    #[error("no level in it loads")]
    Broken(Vec<Report>),
    #[error("{0}: a code cannot hold this level: {1}")]
    Unfit(String, Invalid),
    #[error(transparent)]
    Code(#[from] share::Error),
    #[error("code {number} of {count} does not open: {cause}")]
    OneOfSeveral {
        number: usize,
        count: usize,
        cause: Box<Self>,
    },
    #[error("this is not a share code, nor the text of a level")]
    Unknown,
}
