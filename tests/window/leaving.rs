//! Every way out saves, even while another copy of the game holds the store's lock.

use std::fs::{self, File};

use warmfront::campaign::Campaign;
use warmfront::rules::Size;
use warmfront::store::{Backend, Folder, Lock};

use crate::desktop::Desktop;
use crate::playing::warm_up;

fn start(desktop: &mut Desktop, arguments: &[&str]) -> Lock {
    let lock = Folder::new(desktop.home()).lock().unwrap();
    let complaints = File::create(desktop.folder().join("stderr")).unwrap();
    desktop.start(desktop.command().args(arguments).stderr(complaints));
    lock
}

/// Wins the first level and goes on to the second, with the win still waiting to be saved.
fn win_while_locked_out(desktop: &mut Desktop) -> Lock {
    let lock = start(desktop, &[]);
    let levels = Campaign::built_in().levels();
    warm_up(desktop, &levels[0]);
    desktop.wait_until("the next level", |desktop| {
        desktop.keys("n");
        desktop.title().starts_with(&levels[1].level.draft().name)
    });
    assert!(!has_won(desktop));
    lock
}

fn has_won(desktop: &Desktop) -> bool {
    let first = &Campaign::built_in().levels()[0];
    desktop.store().progress().ever_won(&first.id)
}

#[track_caller]
fn assert_ends_quietly(desktop: &mut Desktop, status: i32) {
    let ended = desktop.wait_for_exit().code();
    let complaints = fs::read_to_string(desktop.folder().join("stderr")).unwrap();
    assert_eq!((ended, &*complaints), (Some(status), ""));
}

#[test]
fn the_close_button_waits_for_the_lock_and_saves() {
    let mut desktop = Desktop::new().with_window_manager();
    let lock = win_while_locked_out(&mut desktop);
    desktop.click_close_button();
    desktop.wait_until("the window to close", |it| it.title().is_empty());
    drop(lock);
    assert_ends_quietly(&mut desktop, 0);
    assert!(has_won(&desktop));
}

#[test]
fn a_signal_saves_though_the_lock_is_never_given_up() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let mut desktop = Desktop::new();
        let _lock = win_while_locked_out(&mut desktop);
        desktop.signal(signal);
        assert_ends_quietly(&mut desktop, status);
        assert!(has_won(&desktop), "{signal}");
    }
}

#[test]
fn a_signal_saves_the_last_edit_of_a_draft_in_a_hidden_window() {
    let mut desktop = Desktop::new();
    let _lock = start(&mut desktop, &["edit"]);
    desktop.board(Size::new(5, 7));
    desktop.keys("Down 4 Return");
    desktop.wait_until("the edit", |it| it.title().contains('*'));
    desktop.set_shown(false);
    desktop.signal("TERM");
    assert_ends_quietly(&mut desktop, 143);
    let drafts = desktop.store().drafts();
    assert!(matches!(&*drafts, [(_, it)] if it.text.contains(" # ")));
}
