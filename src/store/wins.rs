//! One level's winning placements. No score is kept: each is replayed whenever it is read.
//!
//! A merge has no level to replay against, so it keeps every placement from both sides. The next
//! win on that level judges them and drops the worse ones.

use std::collections::BTreeSet;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::forms::WrittenPlacement;
use crate::rules::{Placement, Puzzle, Score};

/// How many wins on other editions of a level outlive a win on this one.
const OTHER_EDITIONS: usize = 16;

/// The best win on a level as it is now.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    /// What it scores.
    pub score: Score,
    /// Its pieces.
    pub placement: Placement,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Win {
    /// A checksum of the puzzle it was won on. A copy of the game with another edition of the
    /// level cannot tell how good it was there.
    edition: u32,
    placement: WrittenPlacement,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Wins {
    /// Oldest first.
    kept: Vec<Win>,
    /// Those that this copy has judged and dropped, which a merge must not bring back.
    #[serde(skip)]
    dropped: BTreeSet<Win>,
}

impl Wins {
    pub(super) fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    pub(super) fn best(&self, puzzle: &Puzzle) -> Option<Best> {
        let distinct: BTreeSet<_> = self.kept.iter().map(|win| &win.placement.0).collect();
        let judged = distinct.into_iter().map(|it| judge(puzzle, it.clone()));
        judged.flatten().min()
    }

    /// Takes `win` into account, and says whether it scores better than all before it.
    pub(super) fn record(&mut self, puzzle: &Puzzle, win: Best) -> bool {
        let old = self.best(puzzle);
        let improved = old.as_ref().is_none_or(|old| win.score < old.score);
        // Equal scores are told apart as in `best`, so two copies never each drop the other's.
        let best = old.filter(|old| *old < win).unwrap_or(win);
        let best = Win {
            edition: edition(puzzle),
            placement: WrittenPlacement(best.placement),
        };
        let rivals = self.kept.extract_if(.., |win| win.edition == best.edition);
        self.dropped.extend(rivals);
        let surplus = self.kept.len().saturating_sub(OTHER_EDITIONS);
        self.dropped.extend(self.kept.drain(..surplus));
        self.dropped.remove(&best);
        self.kept.push(best);
        improved
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let mine = std::mem::take(&mut self.kept);
        for win in mine.iter().chain(&other.kept) {
            let dropped = self.dropped.contains(win) || other.dropped.contains(win);
            if !dropped && !self.kept.contains(win) {
                self.kept.push(win.clone());
            }
        }
    }
}

/// `placement` with its score, if it is legal and wins.
pub(super) fn judge(puzzle: &Puzzle, placement: Placement) -> Option<Best> {
    let score = placement.score(puzzle)?;
    Some(Best { score, placement })
}

/// Another build may sum the same puzzle differently, which costs no more than a win kept twice.
fn edition(puzzle: &Puzzle) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    (puzzle.board(), puzzle.goals()).hash(&mut sum);
    (puzzle.thermostats(), puzzle.fixed()).hash(&mut sum);
    (puzzle.stock(), puzzle.coolers(), puzzle.screens()).hash(&mut sum);
    (puzzle.hold(), puzzle.deadline()).hash(&mut sum);
    sum.finalize()
}
