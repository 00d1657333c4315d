//! The level files as a designer writes them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use warmfront::campaign::Campaign;
use warmfront::{level, pack};

use super::{all_levels, assert_each};

/// What fits on one line above the board.
const BRIEF_LENGTH: usize = 90;
/// What fits in the side panel.
const NAME_LENGTH: usize = 22;

fn level_files() -> Vec<PathBuf> {
    let list = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    list(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels"))
        .filter(|path| path.is_dir())
        .flat_map(list)
        .filter(|path| path.extension().is_some_and(|end| end == "ron"))
        .collect()
}

#[test]
fn every_file_is_built_in_states_its_idea_and_loads_without_a_warning() {
    let files = level_files();
    assert_eq!(files.len(), all_levels().len());
    assert_eq!(Campaign::built_in().warnings, []);
    for path in files {
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.starts_with("// Idea: "), "{}", path.display());
        let loaded = level::read_file(&path).unwrap();
        assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
        let built_in = all_levels().iter().any(|it| it.level == loaded.level);
        assert!(built_in, "{}", path.display());
    }
}

#[test]
fn the_folder_is_the_same_pack_and_every_chapter_has_a_blurb() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let (read, campaign) = (pack::folder::read(&folder).unwrap(), Campaign::built_in());
    assert_eq!(read.levels(), campaign.levels());
    assert_eq!(read.chapters(), campaign.chapters());
    for chapter in campaign.chapters() {
        // A theme that is misspelt would be read as more of the blurb.
        assert!(chapter.blurb.ends_with(['.', '!', '?']), "{}", chapter.name);
    }
}

#[test]
fn there_are_a_hundred_levels_in_chapters_of_a_fair_length() {
    assert_eq!(all_levels().len(), 100);
    for chapter in Campaign::built_in().chapters() {
        assert!((5..=10).contains(&chapter.levels.len()), "{}", chapter.name);
    }
}

#[test]
fn every_level_has_a_short_name_a_short_brief_and_a_hint_that_asks() {
    assert_each(all_levels(), |entry| {
        let draft = entry.level.draft();
        // A level with no name takes its file's stem, which ends in the ID.
        !draft.name.ends_with(&entry.id)
            && draft.name.chars().count() <= NAME_LENGTH
            && (1..=BRIEF_LENGTH).contains(&draft.brief.chars().count())
            && !draft.brief.contains('\n')
            && draft.hint.ends_with('?')
    });
}

/// A shared campaign level finds its theme by its name.
#[test]
fn no_two_levels_share_a_name() {
    let names = all_levels().iter().map(|entry| &entry.level.draft().name);
    assert_eq!(BTreeSet::from_iter(names).len(), all_levels().len());
}

#[test]
fn every_goal_has_a_picture() {
    assert_each(all_levels(), |entry| {
        let mut goals = entry.level.draft().goals.values();
        goals.all(|goal| goal.picture.is_some())
    });
}

#[test]
fn every_level_is_small_enough_to_reason_about() {
    assert_each(all_levels(), |entry| {
        let puzzle = entry.level.puzzle();
        puzzle.board().size().area() <= 9 * 9 && puzzle.offered().count() <= 4
    });
}
