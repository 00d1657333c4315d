//! How each day's puzzle went.
//!
//! A day's level never changes and takes a while to make, so here, unlike among the wins, the
//! score itself is kept.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Stars;
use crate::daily::Day;
use crate::rules::{Placement, Score};

/// The daily puzzles that have been played, by date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Diary(BTreeMap<Day, Entry>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Entry {
    /// A checksum of each placement that has been run, so that running one again is no new attempt.
    tried: BTreeSet<u32>,
    hinted: bool,
    result: Option<DayResult>,
}

/// A day's best win, and what it had taken when it came. The better of two is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayResult {
    /// The tick of the win.
    pub ticks: u32,
    pieces: usize,
    /// Whether a hint had been asked for.
    pub hinted: bool,
    /// How many different placements had been run, this one included.
    pub attempts: usize,
    /// The soonest that the level can be won.
    pub par: u32,
    par_pieces: usize,
}

impl DayResult {
    /// What it earns.
    pub fn stars(self) -> Stars {
        let score = |ticks, heaters| Score { ticks, heaters };
        Stars::of(
            score(self.ticks, self.pieces),
            score(self.par, self.par_pieces),
        )
    }
}

impl Diary {
    /// The best win on that day's puzzle.
    pub fn result(&self, day: Day) -> Option<DayResult> {
        self.0.get(&day)?.result
    }

    /// How many different placements have been run on it.
    pub fn attempts(&self, day: Day) -> usize {
        self.0.get(&day).map_or(0, |entry| entry.tried.len())
    }

    /// How many days in a row are won, up to `today` or, while that is still to win, yesterday.
    pub fn streak(&self, today: Day) -> usize {
        let is_won = |&day: &Day| self.result(day).is_some();
        let days = today.and_earlier().skip(usize::from(!is_won(&today)));
        days.take_while(is_won).count()
    }

    /// Notes that `placement` has been run.
    pub fn note_attempt(&mut self, day: Day, placement: &Placement) {
        let pieces = Vec::from_iter(placement.sorted().iter().map(|piece| piece.to_string()));
        let sum = crc32fast::hash(pieces.join(";").as_bytes());
        self.entry(day).tried.insert(sum);
    }

    /// Notes that a hint has been asked for.
    pub fn note_hint(&mut self, day: Day) {
        self.entry(day).hinted = true;
    }

    /// Notes a win, which is the day's result unless one as good came before it.
    pub fn note_win(&mut self, day: Day, score: Score, par: Score) {
        let entry = self.entry(day);
        entry.offer(Some(DayResult {
            ticks: score.ticks,
            pieces: score.heaters,
            hinted: entry.hinted,
            attempts: entry.tried.len().max(1),
            par: par.ticks,
            par_pieces: par.heaters,
        }));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&day, theirs) in &other.0 {
            let ours = self.entry(day);
            ours.tried.extend(&theirs.tried);
            ours.hinted |= theirs.hinted;
            ours.offer(theirs.result);
        }
    }

    fn entry(&mut self, day: Day) -> &mut Entry {
        self.0.entry(day).or_default()
    }
}

impl Entry {
    fn offer(&mut self, result: Option<DayResult>) {
        self.result = self.result.into_iter().chain(result).min();
    }
}
