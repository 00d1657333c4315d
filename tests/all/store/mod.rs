//! Saves: what is kept, and that nothing is lost when things go wrong.

mod atomic;
mod copies;
mod drafts;
mod faults;
mod format_1;
mod own_files;
mod progress;
mod settings;
mod stars;

use std::fs;
use std::path::Path;

use warmfront::rules::{Degrees, Facing, Heater, Puzzle};
use warmfront::store::{Progress, StoredDraft};

use crate::rooms::{board, heater, puzzle};

/// A level that either heater wins alone, and the stronger one sooner.
fn hall_wanting(min: Degrees) -> Puzzle {
    let board = board(&[".....", "...A.", "....."], &[]);
    puzzle(board, &[(min, None)], &[5, 3], 100)
}

fn hall() -> Puzzle {
    hall_wanting(6)
}

fn fast() -> Vec<Heater> {
    vec![heater(1, 2, Facing::Right, 5)]
}

fn slow() -> Vec<Heater> {
    vec![heater(1, 4, Facing::Left, 3)]
}

/// Progress in which `placement` has won the hall under the name `id`.
fn won(id: &str, placement: &[Heater]) -> Progress {
    let mut progress = Progress::default();
    assert!(progress.record_win(id, &hall(), placement));
    progress
}

fn best(progress: &Progress, id: &str) -> Option<Vec<Heater>> {
    Some(progress.best(id, &hall())?.placement.heaters())
}

fn draft(text: &str) -> StoredDraft {
    let (text, origin) = (text.to_owned(), None);
    StoredDraft { text, origin }
}

/// What is in `folder`, in order.
fn files(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let names = entries.map(|entry| entry.file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}
