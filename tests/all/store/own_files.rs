//! The folders for levels and pictures, and the list of files opened elsewhere.

use std::fs;

use tempfile::tempdir;
use warmfront::store::Store;

#[test]
fn the_folders_are_made_inside_the_store() {
    let home = tempdir().unwrap();
    let store = Store::at(home.path());
    let made = [store.levels_dir(), store.pictures_dir()].map(Result::unwrap);
    assert_eq!(
        made,
        ["levels", "pictures"].map(|name| home.path().join(name))
    );
    assert!(made.iter().all(|folder| folder.is_dir()));
    assert!(Store::in_memory().pictures_dir().is_err());
}

#[test]
fn recent_files_are_few_distinct_and_latest_first() {
    let home = tempdir().unwrap();
    let root = home.path().canonicalize().unwrap();
    let store = Store::at(&root);
    let path = |number: u32| root.join(format!("{number}.ron"));
    (0..30).for_each(|number| store.remember_file(&path(number)));

    let levels = store.levels_dir().unwrap();
    fs::write(path(15), "").unwrap();
    store.remember_file(&levels.join("../15.ron"));
    store.remember_file(&levels.join("listed anyway.ron"));
    store.forget_file(&path(28));

    let rest = (10..30).rev().filter(|number| ![15, 28].contains(number));
    let expected: Vec<_> = [15].into_iter().chain(rest).map(path).collect();
    assert_eq!(Store::at(&root).recent_files(), expected);
}
