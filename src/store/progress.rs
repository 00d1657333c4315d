//! What the player has won, left unfinished and seen.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::forms::{Latest, WrittenPlacement};
use super::wins::{Wins, judge};
use super::{Best, Diary, Store};
use crate::rules::{Placement, Puzzle};
use crate::solver::{Difficulty, Sorts};

const DOCUMENT: &str = "progress.ron";
/// Begins the name of progress that was saved while another copy held the lock. That copy is about
/// to replace the usual document with one that knows nothing of it.
const LATE: &str = "progress-late-";

/// The player's progress, by level ID. An ID that no level has any longer is kept all the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    last_level: Latest<Option<String>>,
    #[serde(skip_serializing_if = "Latest::is_unset")]
    last_seed: Latest<Option<(Difficulty, u64)>>,
    #[serde(skip_serializing_if = "Latest::is_unset")]
    last_sorts: Latest<Sorts>,
    flags: BTreeSet<String>,
    levels: BTreeMap<String, Record>,
    #[serde(skip_serializing_if = "Diary::is_empty")]
    diary: Diary,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    wins: Wins,
    unfinished: Latest<WrittenPlacement>,
}

impl Progress {
    /// The best stored placement that wins `puzzle` as it is now. This replays it, so call it when
    /// a screen opens and not on every frame.
    pub fn best(&self, id: &str, puzzle: &Puzzle) -> Option<Best> {
        self.levels.get(id)?.wins.best(puzzle)
    }

    /// Whether the level was ever won, even if it has changed since. What a win opened stays open.
    pub fn ever_won(&self, id: &str) -> bool {
        (self.levels.get(id)).is_some_and(|record| !record.wins.is_empty())
    }

    /// Notes `placement` if it is legal and wins, and says whether its score is a new best.
    pub fn record_win(
        &mut self,
        id: &str,
        puzzle: &Puzzle,
        placement: impl Into<Placement>,
    ) -> bool {
        judge(puzzle, placement.into()).is_some_and(|win| self.record(id).wins.record(puzzle, win))
    }

    /// The pieces that were left standing, less any that `puzzle` no longer allows.
    pub fn unfinished(&self, id: &str, puzzle: &Puzzle) -> Placement {
        let record = self.levels.get(id).into_iter();
        puzzle.legal_part(record.flat_map(|record| record.unfinished.get().0.iter()))
    }

    /// Notes the pieces that stand on the level now.
    pub fn set_unfinished(&mut self, id: &str, placement: impl Into<Placement>) {
        let placement = WrittenPlacement(placement.into());
        self.record(id).unfinished.set(placement);
    }

    /// Whether any pieces were left standing on the level.
    pub fn is_begun(&self, id: &str) -> bool {
        (self.levels.get(id)).is_some_and(|record| !record.unfinished.get().0.is_empty())
    }

    /// Notes that the level is being played, as moving a piece in it would.
    pub fn touch(&mut self, id: &str) {
        let unfinished = &mut self.record(id).unfinished;
        unfinished.set(unfinished.get().clone());
    }

    /// The index in `ids` of the level that was touched last.
    pub fn latest_of(&self, ids: &[String]) -> Option<usize> {
        let when = |(id, index)| Some((self.levels.get(id)?.unfinished.when(), index));
        Some(ids.iter().zip(0..).filter_map(when).max()?.1)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &String> {
        self.levels.keys()
    }

    /// The ID of the campaign's level that was played last.
    pub fn last_level(&self) -> Option<&str> {
        self.last_level.get().as_deref()
    }

    /// Notes the level being played.
    pub fn set_last_level(&mut self, id: &str) {
        self.last_level.set(Some(id.to_owned()));
    }

    /// The generated level that was played last.
    pub fn last_seed(&self) -> Option<(Difficulty, u64)> {
        *self.last_seed.get()
    }

    /// Notes the generated level being played.
    pub fn set_last_seed(&mut self, difficulty: Difficulty, seed: u64) {
        self.last_seed.set(Some((difficulty, seed)));
    }

    /// The sorts of piece that it was made with.
    pub fn last_sorts(&self) -> Sorts {
        *self.last_sorts.get()
    }

    /// Notes those.
    pub fn set_last_sorts(&mut self, sorts: Sorts) {
        if sorts != self.last_sorts() {
            self.last_sorts.set(sorts);
        }
    }

    /// How the daily puzzles have gone.
    pub fn diary(&self) -> &Diary {
        &self.diary
    }

    /// The same, to write in.
    pub fn diary_mut(&mut self) -> &mut Diary {
        &mut self.diary
    }

    /// Whether a thing that happens once, such as a prompt or the ending, has happened.
    pub fn has_flag(&self, flag: &str) -> bool {
        self.flags.contains(flag)
    }

    /// Notes that it has, and says whether that is news.
    pub fn set_flag(&mut self, flag: &str) -> bool {
        self.flags.insert(flag.to_owned())
    }

    /// Takes in every win and flag of `other`, and whatever it changed later than this did.
    pub fn merge(&mut self, other: &Self) {
        self.last_level.merge(&other.last_level);
        self.last_seed.merge(&other.last_seed);
        self.last_sorts.merge(&other.last_sorts);
        self.diary.merge(&other.diary);
        self.flags.extend(other.flags.iter().cloned());
        for (id, theirs) in &other.levels {
            let ours = self.record(id);
            ours.wins.merge(&theirs.wins);
            ours.unfinished.merge(&theirs.unfinished);
        }
    }

    fn record(&mut self, id: &str) -> &mut Record {
        self.levels.entry(id.to_owned()).or_default()
    }
}

impl Store {
    /// The saved progress, or none at all if there is no usable save.
    pub fn progress(&self) -> Progress {
        // These first, because a save removes one only after it has taken it in.
        let late: Vec<_> = self
            .late_saves()
            .filter_map(|name| self.load(&name))
            .collect();
        let mut progress: Progress = self.load(DOCUMENT).unwrap_or_default();
        late.iter().for_each(|late| progress.merge(late));
        progress
    }

    /// Merges `progress` into the save, so snapshots may be saved in any order and by any number
    /// of running copies. Returns what the save now holds, to [`merge`](Progress::merge) back, or
    /// `None` with a notice if it could not be written.
    pub fn save_progress(&self, progress: &Progress) -> Option<Progress> {
        let turn = self
            .turn()
            .map_err(|error| self.not_saved(DOCUMENT, &error))
            .ok()?;
        if turn.copies.is_none() {
            let name = format!("{LATE}{:08x}.ron", fastrand::u32(..));
            self.write(&name, progress, &turn).ok()?;
            return Some(progress.clone());
        }
        let mut saved: Progress = self.reload(DOCUMENT, &turn).ok()?.unwrap_or_default();
        saved.merge(progress);
        let mut taken_in = Vec::new();
        for name in self.late_saves() {
            if let Ok(Some(late)) = self.reload(&name, &turn) {
                saved.merge(&late);
                taken_in.push(name);
            }
        }
        self.write(DOCUMENT, &saved, &turn).ok()?;
        // One that stays is only taken in again.
        taken_in
            .iter()
            .for_each(|name| _ = self.backend.remove(name));
        Some(saved)
    }

    fn late_saves(&self) -> impl Iterator<Item = String> {
        let names = self.backend.names().into_iter().flatten();
        names.filter(|name| name.starts_with(LATE) && name.ends_with(".ron"))
    }
}
