//! The IDs under which progress in a pack is kept: `SCOPE/ID/SUM`, with a checksum of the puzzle.
//!
//! Unlike the campaign's, these files may be renamed and rewritten at will. So a level is known by
//! its puzzle when its name has changed, and by its name when its puzzle has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::documents::Store;
use super::own_files::real;
use super::progress::Progress;
use crate::level::share::puzzle_sum;
use crate::pack::Pack;

/// What keeps one pack's progress from another's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackScope {
    prefix: String,
    /// Whether no other pack can have this prefix, so that a changed puzzle is only an edit.
    is_sure: bool,
}

impl PackScope {
    /// The scope of a pack that came as a code, whose later editions have only its name in common.
    pub fn named(name: &str) -> Self {
        Self::new("pack", name.as_bytes(), false)
    }

    fn new(kind: &str, name: &[u8], is_sure: bool) -> Self {
        let prefix = format!("{kind}-{:08x}/", crc32fast::hash(name));
        Self { prefix, is_sure }
    }

    /// The ID of a note on the pack as a whole.
    pub fn id(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}

impl Store {
    /// The scope of the pack in `folder`. One among the saves moves with them.
    pub fn scope_of(&self, folder: &Path) -> PackScope {
        let (folder, home) = (real(folder), self.backend.folder().map(real));
        let within = home.and_then(|home| folder.strip_prefix(home).ok());
        let place = within.unwrap_or(&folder).as_os_str();
        PackScope::new("folder", place.as_encoded_bytes(), true)
    }
}

impl Progress {
    /// The ID of each level of `pack`: the one that its progress is under, or else a new one.
    pub fn ids_in(&self, pack: &Pack, scope: &PackScope) -> Vec<String> {
        let mut repeats = BTreeMap::new();
        let levels = Vec::from_iter(pack.levels().iter().map(|entry| {
            let count = repeats.entry(&entry.id).and_modify(|it| *it += 1);
            let name = match *count.or_insert(1) {
                1 => entry.id.clone(),
                count => format!("{}~{count}", entry.id),
            };
            (name, format!("{:08x}", puzzle_sum(entry.level.draft())))
        }));
        let known = (self.ids()).filter_map(|id| id.strip_prefix(&scope.prefix)?.rsplit_once('/'));
        let mut unclaimed = BTreeSet::from_iter(known);
        let mut found = vec![None; levels.len()];
        let (same, renamed, edited) = ((true, true), (false, true), (true, false));
        for (by_name, by_sum) in [same, renamed]
            .into_iter()
            .chain(scope.is_sure.then_some(edited))
        {
            let waiting = found.iter_mut().zip(&levels).filter(|it| it.0.is_none());
            for (found, (name, sum)) in waiting {
                let fits =
                    |old: &(&str, &str)| (!by_name || old.0 == name) && (!by_sum || old.1 == sum);
                *found = unclaimed.extract_if(.., fits).next();
            }
        }
        let id = |(found, (name, sum)): (Option<(&str, &str)>, &(String, String))| {
            let (name, sum) = found.unwrap_or((name, sum));
            scope.id(&format!("{name}/{sum}"))
        };
        found.into_iter().zip(&levels).map(id).collect()
    }
}
