//! The editor's unsaved work, in one copy of the game and in two.

use std::path::Path;

use tempfile::tempdir;
use warmfront::store::{Memory, Store};

use super::{draft, files};

fn texts(store: &Store) -> Vec<String> {
    let drafts = store.drafts().into_iter();
    let mut texts: Vec<_> = drafts.map(|(_, draft)| draft.text).collect();
    texts.sort();
    texts
}

/// Leaves a draft behind, as a copy that was closed or killed does.
fn leave(home: &Path, key: &str, text: &str) {
    assert!(Store::at(home).save_draft(key, &draft(text)));
}

#[test]
fn a_draft_is_continued_after_a_restart_until_it_is_discarded() {
    let home = tempdir().unwrap();
    let (key, text) = ("../온풍기/\0", "Level(name: \"un\\finished\r\n\u{1b}\"#");
    leave(home.path(), key, text);

    let store = Store::at(home.path());
    assert_eq!(store.drafts(), [(key.to_owned(), draft(text))]);
    assert!(store.save_draft("other", &draft("other")));
    assert!(store.save_draft(key, &draft("later")));
    let keys: Vec<_> = store.drafts().into_iter().map(|(key, _)| key).collect();
    assert_eq!(keys, [key, "other"]);
    assert_eq!(texts(&store), ["later", "other"]);

    store.discard_draft(key);
    store.discard_draft("other");
    store.discard_draft("never saved");
    assert_eq!(files(home.path()), [".locks"]);
    assert_eq!(store.take_notices(), []);
}

#[test]
fn two_copies_with_one_key_keep_a_draft_each() {
    let home = tempdir().unwrap();
    let [left, right] = [home.path(); 2].map(Store::at);
    for round in ["1", "2"] {
        assert!(left.save_draft("new", &draft(&format!("left {round}"))));
        assert!(!texts(&right).concat().contains("left"), "it is open there");
        assert!(right.save_draft("new", &draft(&format!("right {round}"))));
    }
    drop((left, right));

    let later = Store::at(home.path());
    assert_eq!(texts(&later), ["left 2", "right 2"]);
    let listed = later.drafts();
    assert_eq!((&*listed[0].0, &*listed[1].0), ("new", "new (2)"));
    later.discard_draft("new (2)");
    assert_eq!(later.drafts(), listed[..1]);
}

#[test]
fn a_draft_that_this_copy_never_saw_is_not_replaced_or_discarded() {
    let home = tempdir().unwrap();
    let store = Store::at(home.path());
    leave(home.path(), "new", "theirs");
    store.discard_draft("new");
    assert!(store.save_draft("new", &draft("ours")));
    assert_eq!(texts(&store), ["ours", "theirs"]);
    store.discard_draft("new");
    assert_eq!(texts(&store), ["theirs"]);
}

#[test]
fn two_copies_that_take_up_the_same_draft_part_ways() {
    let (home, memory) = (tempdir().unwrap(), Memory::default());
    let with_locks = || Store::at(home.path());
    let without_locks = || Store::over(memory.clone());
    for open in [&with_locks as &dyn Fn() -> Store, &without_locks] {
        assert!(open().save_draft("new", &draft("old")));
        let copies = [open(), open(), open()];
        assert!(copies.iter().all(|copy| texts(copy) == ["old"]));
        assert!(copies[0].save_draft("new", &draft("left")));
        assert!(copies[1].save_draft("new", &draft("right")));
        copies[2].discard_draft("new");
        drop(copies);
        assert_eq!(texts(&open()), ["left", "right"]);
    }
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_comes_back_exactly() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use warmfront::store::{Fingerprint, Origin};

    let path = Path::new(OsStr::from_bytes(b"/levels/caf\xe9.ron"));
    let mut draft = draft("text");
    draft.origin = Some(Origin {
        path: path.to_owned(),
        fingerprint: Some(Fingerprint::of(b"as opened")),
    });
    let store = Store::in_memory();
    assert!(store.save_draft("key", &draft));
    store.remember_file(path);
    assert_eq!(store.drafts(), [("key".to_owned(), draft)]);
    assert_eq!(store.recent_files(), [path]);
}
