//! Saves of format 1 must always open. The files in `format-1` never change.

use std::path::PathBuf;

use warmfront::rules::Facing;
use warmfront::store::{Backend, Fingerprint, Memory, Origin, Settings, Store, StoredDraft};

use super::{best, fast, hall};
use crate::rooms::heater;

fn opened<T>(name: &str, text: &str, read: impl FnOnce(&Store) -> T) -> T {
    let memory = Memory::default();
    memory.write(name, text).unwrap();
    let store = Store::over(memory);
    let read = read(&store);
    assert_eq!(store.take_notices(), []);
    read
}

#[test]
fn progress_opens() {
    let text = include_str!("format-1/progress.ron");
    let progress = opened("progress.ron", text, Store::progress);
    assert_eq!(best(&progress, "hall"), Some(fast()));
    let unfinished = progress.unfinished("hall", &hall());
    assert_eq!(unfinished, [heater(0, 0, Facing::Down, 3)]);
    assert_eq!(progress.last_level(), Some("hall"));
    assert!(progress.has_flag("prompt/aim"));
}

#[test]
fn settings_open() {
    let text = include_str!("format-1/settings.ron");
    let expected = Settings {
        colour_blind_palette: true,
        numbers: false,
        reduced_motion: true,
        interface_scale: 1.25,
        full_screen: true,
        volume: 0.75,
        keys: [("rotate".to_owned(), "KeyT".to_owned())].into(),
    };
    assert_eq!(opened("settings.ron", text, Store::settings), expected);
}

#[test]
fn recent_files_open() {
    let text = include_str!("format-1/recent.ron");
    let recent = opened("recent.ron", text, Store::recent_files);
    assert_eq!(recent, [PathBuf::from("/levels/온풍기.ron")]);
}

#[test]
fn a_draft_opens() {
    let text = include_str!("format-1/draft-1.ron");
    let expected = StoredDraft {
        text: "Level(\n    name: \"Cellar\",\n".to_owned(),
        origin: Some(Origin {
            path: "/levels/cellar.ron".into(),
            fingerprint: Some(Fingerprint::of(b"123456789")),
        }),
    };
    let drafts = opened("draft-1.ron", text, Store::drafts);
    assert_eq!(drafts, [("cellar".to_owned(), expected)]);
}
