//! The built-in campaign: its order, its words, and what makes each level a fair puzzle.

mod distinct;
mod fairness;
mod files;
mod order;
mod pieces;
mod puzzles;
mod released;

use warmfront::campaign::{Campaign, Entry};

/// Fails with the ID of every level of which `holds` is false, so that one run shows them all.
#[track_caller]
fn assert_each<'a>(levels: impl IntoIterator<Item = &'a Entry>, holds: impl Fn(&Entry) -> bool) {
    let levels = Vec::from_iter(levels);
    assert!(!levels.is_empty());
    let failing = levels.iter().filter(|entry| !holds(entry));
    let ids: Vec<_> = failing.map(|entry| &entry.id).collect();
    assert!(ids.is_empty(), "not true of {ids:?}");
}

fn all_levels() -> &'static [Entry] {
    Campaign::built_in().levels()
}

/// The levels that the ending waits for.
pub fn main_way() -> impl DoubleEndedIterator<Item = &'static Entry> {
    all_levels().iter().filter(|entry| !entry.is_side_room)
}

fn after_first_chapter() -> &'static [Entry] {
    &all_levels()[Campaign::built_in().chapters()[0].levels.end..]
}
