//! Why a share code does not open.

use crate::level::Invalid;

/// What every code begins with, before its version.
pub const TAG: &str = "WF";
/// The version of a code for a level that needs nothing newer.
pub const FIRST_VERSION: u32 = 1;
/// The newest version that this program knows.
pub const VERSION: u32 = 2;

/// Why a share code does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(
        "this is not a share code: one begins with `{TAG}{FIRST_VERSION}-` or `{TAG}{VERSION}-`"
    )]
    NotACode,
    #[error("this share code is damaged: copy the whole of it again")]
    Damaged,
    #[error("this share code is of version {0}, and needs a newer Warmfront")]
    Newer(u32),
    #[error("this share code unpacks to more than the limits of a level")]
    TooLarge,
    #[error("this share code holds no playable level: {0}")]
    Invalid(#[from] Invalid),
    #[error("this is the code of a whole pack, where one level is wanted")]
    Pack,
}
