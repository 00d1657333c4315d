//! Today's puzzle: which generated level belongs to a date.
//!
//! Players compare results by date, so neither the week below nor the seed may ever change.

use std::fmt;
use std::str::FromStr;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday, date};
use serde::{Deserialize, Serialize};

use crate::solver::{Difficulty, Generator, Sort, Sorts};

/// A clock can say anything. One that is beyond these gets the puzzle of the nearer.
const FIRST: Date = date(1970, 1, 1);
const LAST: Date = date(9998, 12, 31);

/// A date of the calendar, in no time zone. It reads and displays as `2027-01-04`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// The date, as the digits of one number.
    pub fn seed(self) -> u64 {
        let [year, month, day] = [self.0.year(), self.0.month().into(), self.0.day().into()];
        let digits = |part: i16| u64::from(part.unsigned_abs());
        digits(year) * 10_000 + digits(month) * 100 + digits(day)
    }

    /// The week grows harder up to Saturday. It leaves out what is slow to generate.
    pub fn kind(self) -> (Difficulty, Sorts) {
        let (difficulty, sort) = match self.0.weekday() {
            Weekday::Monday => (Difficulty::Easy, None),
            Weekday::Tuesday => (Difficulty::Easy, Some(Sort::Screens)),
            Weekday::Wednesday => (Difficulty::Easy, Some(Sort::Thermostats)),
            Weekday::Thursday => (Difficulty::Medium, None),
            Weekday::Friday => (Difficulty::Medium, Some(Sort::Screens)),
            Weekday::Saturday => (Difficulty::Hard, Some(Sort::Screens)),
            Weekday::Sunday => (Difficulty::Easy, Some(Sort::Coolers)),
        };
        (difficulty, sort.into_iter().collect())
    }

    /// The job that makes its level.
    pub fn generator(self) -> Generator {
        let (difficulty, sorts) = self.kind();
        Generator::with_pieces(self.seed(), difficulty, sorts)
    }

    /// This day, and then each one before it.
    pub fn and_earlier(self) -> impl Iterator<Item = Self> {
        let dates = self.0.series((-1).day());
        dates.take_while(|&date| date >= FIRST).map(Self)
    }

    /// In words, by a `strftime` pattern such as `%A %-d %B`.
    pub fn written(self, pattern: &str) -> String {
        self.0.strftime(pattern).to_string()
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self(date.clamp(FIRST, LAST))
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<Date>().map(Self::from)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
