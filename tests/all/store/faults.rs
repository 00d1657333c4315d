//! Damaged and newer files, and disks that refuse.

use std::fs;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};

use tempfile::tempdir;
use warmfront::store::{Backend, Fault, Memory, Notice, Progress, Settings, Store};

use super::{best, draft, fast, files, won};

/// A disk that can be made to refuse every read, write or rename.
#[derive(Clone, Default)]
struct Disk {
    memory: Memory,
    refusal: Arc<Mutex<Option<(Operation, ErrorKind)>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Read,
    Write,
    Rename,
}

impl Disk {
    fn refuse(&self, refusal: Option<(Operation, ErrorKind)>) {
        *self.refusal.lock().unwrap() = refusal;
    }

    fn allow(&self, operation: Operation) -> io::Result<&Memory> {
        match *self.refusal.lock().unwrap() {
            Some((refused, kind)) if refused == operation => Err(kind.into()),
            _ => Ok(&self.memory),
        }
    }

    fn progress(&self) -> String {
        self.memory.read("progress.ron").unwrap().unwrap()
    }
}

impl Backend for Disk {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.allow(Operation::Read)?.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.allow(Operation::Write)?.write(name, text)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.allow(Operation::Rename)?.rename(name, new_name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.allow(Operation::Write)?.remove(name)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.memory.names()
    }
}

fn only_notice(store: &Store) -> Notice {
    let [notice] = store.take_notices().try_into().unwrap();
    notice
}

#[test]
fn every_damaged_save_is_kept_aside_untouched() {
    let good = include_str!("format-1/progress.ron");
    let damaged = [
        Vec::new(),
        good[..good.len() / 2].into(),
        vec![0; 4096],
        vec![0xff, 0xfe, 0x28, 0],
        good.replace("power: 5", "power: 50").into(),
        good.replace("row: 2", "row: 0").into(),
        good.replace("wins", "wims").into(),
        good.replace("version: 1", "version: 0").into(),
        format!("(version: 1, data: {}", "[".repeat(100_000)).into(),
    ];
    let home = tempdir().unwrap();
    for (number, bytes) in (1..).zip(&damaged) {
        fs::write(home.path().join("progress.ron"), bytes).unwrap();
        let store = Store::at(home.path());
        assert_eq!(store.progress(), Progress::default());
        let notice = only_notice(&store).to_string();
        assert!(notice.contains("is damaged"), "{notice}");
        assert!(notice.ends_with(&format!("progress.ron.kept-{number}.")));
        store.save_progress(&won("hall", &fast())).unwrap();
    }
    for (number, bytes) in (1..).zip(&damaged) {
        let kept = home.path().join(format!("progress.ron.kept-{number}"));
        assert_eq!(&fs::read(kept).unwrap(), bytes);
    }
}

#[test]
fn a_newer_document_of_any_kind_is_kept_aside_even_if_it_appears_in_mid_play() {
    let newer = "(version: 2, data: Chapters([(stars: {1: Gold})]), more: true)";
    let uses: [(&str, fn(&Store)); 4] = [
        ("progress.ron", |store| {
            assert!(store.save_progress(&won("hall", &fast())).is_some());
        }),
        ("settings.ron", |store| {
            assert!(store.save_settings(&Settings::default()));
        }),
        ("recent.ron", |store| store.remember_file("a.ron".as_ref())),
        ("draft-1.ron", |store| assert_eq!(store.drafts(), [])),
    ];
    for (name, touch) in uses {
        let memory = Memory::default();
        memory.write(name, newer).unwrap();
        let store = Store::over(memory.clone());
        touch(&store);
        let Notice::KeptAside { fault, kept_as, .. } = only_notice(&store) else {
            panic!("{name} was not kept aside");
        };
        assert_eq!(fault, Fault::Newer { version: 2 });
        assert_eq!(memory.read(&kept_as).unwrap().unwrap(), newer);
    }
}

#[test]
fn a_save_that_cannot_be_moved_or_read_is_never_written_over() {
    for (operation, words) in [
        (Operation::Rename, "could not be moved aside"),
        (Operation::Read, "Could not read"),
    ] {
        let disk = Disk::default();
        disk.write("progress.ron", "(version: 9)").unwrap();
        disk.refuse(Some((operation, ErrorKind::PermissionDenied)));
        let store = Store::over(disk.clone());
        assert_eq!(store.progress(), Progress::default());
        assert_eq!(store.save_progress(&won("hall", &fast())), None);
        assert_eq!(disk.progress(), "(version: 9)");
        assert!(only_notice(&store).to_string().contains(words));
    }
}

#[test]
fn a_disk_that_refuses_is_reported_once_and_a_later_save_catches_up() {
    let disk = Disk::default();
    let store = Store::over(disk.clone());
    let mut progress = won("first", &fast());
    store.save_progress(&progress).unwrap();
    for (kind, words) in [
        (ErrorKind::StorageFull, "the disk is full"),
        (ErrorKind::StorageFull, "the disk is full"),
        (ErrorKind::ReadOnlyFilesystem, "read-only"),
        (ErrorKind::PermissionDenied, "protected"),
    ] {
        let before = disk.progress();
        disk.refuse(Some((Operation::Write, kind)));
        progress.merge(&won(words, &fast()));
        assert_eq!(store.save_progress(&progress), None);
        assert_eq!(store.save_progress(&progress), None);
        assert!(only_notice(&store).to_string().contains(words));
        assert_eq!(disk.progress(), before);

        disk.refuse(None);
        store.save_progress(&progress).unwrap();
        assert_eq!(best(&store.progress(), words), Some(fast()));
    }
}

#[test]
fn a_draft_that_could_not_be_saved_keeps_its_last_text_and_its_place() {
    let disk = Disk::default();
    let store = Store::over(disk.clone());
    assert!(store.save_draft("key", &draft("one")));
    disk.refuse(Some((Operation::Write, ErrorKind::StorageFull)));
    assert!(!store.save_draft("key", &draft("two")));
    assert_eq!(store.drafts(), [("key".to_owned(), draft("one"))]);
    disk.refuse(None);
    assert!(store.save_draft("key", &draft("three")));
    assert_eq!(store.drafts(), [("key".to_owned(), draft("three"))]);
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_and_play_goes_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    let store = Store::at(home.path().join("file").join("\u{1b}[2Jsaves"));
    assert_eq!(store.settings(), Settings::default());
    assert_eq!(store.drafts(), []);
    assert_eq!(store.save_progress(&won("hall", &fast())), None);
    let notice = only_notice(&store).to_string();
    assert!(notice.starts_with("Could not save") && notice.contains("progress.ron"));
    assert!(!notice.contains('\u{1b}'));
    assert!(!store.save_draft("key", &draft("text")));
    assert!(store.levels_dir().is_err());
    assert_eq!(files(home.path()), ["file"]);
}
