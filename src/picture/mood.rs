//! How a goal's picture takes its temperature.

use crate::rules::{Band, Degrees};

/// Which of a picture's four drawings to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mood {
    /// Under half of its minimum.
    Cold,
    /// On the way to its minimum or, with only a maximum, in the last third before it.
    Stirring,
    /// Within its range.
    Content,
    /// Above its maximum.
    Spoiled,
}

impl Mood {
    /// Every mood, in the order in which a picture's file draws them.
    pub const ALL: [Self; 4] = [Self::Cold, Self::Stirring, Self::Content, Self::Spoiled];

    /// The mood of a goal that wants `band` and has `degrees`.
    pub fn of(band: Band, degrees: Degrees) -> Self {
        let has = i64::from(degrees);
        let close_to = |max| has > 0 && 3 * has >= 2 * i64::from(max);
        if band.too_warm(degrees) {
            Self::Spoiled
        } else if 2 * has < i64::from(band.min) {
            Self::Cold
        } else if band.too_cold(degrees) || band.min == 0 && band.max.is_some_and(close_to) {
            Self::Stirring
        } else {
            Self::Content
        }
    }
}
