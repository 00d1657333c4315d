//! Several copies of the game at once, and copies that are killed.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use proptest::prelude::*;
use tempfile::tempdir;
use warmfront::rules::{Facing, Heater, Puzzle};
use warmfront::store::{Backend, Folder, Memory, Progress, Store};

use super::{best, draft, fast, files, hall, slow, won};
use crate::rooms::{board, heater, puzzle, seeded};

const PLAYER: &str = "WARMFRONT_TEST_PLAYER";

/// Wins and saves one level after another, and announces each once it is saved.
#[test]
#[ignore = "the other tests here run it as a child process"]
fn player() {
    let Ok(name) = env::var(PLAYER) else { return };
    let store = Store::open();
    let mut progress = store.progress();
    assert!(store.save_draft("new", &draft(&name)));
    // More than any test waits for, and an end for a child whose parent has died.
    for level in 0..1000 {
        let id = format!("{name}-{level}");
        progress.record_win(&id, &hall(), fast());
        store.save_progress(&progress).unwrap();
        assert_eq!(store.take_notices(), []);
        println!("saved {id}");
    }
}

/// Starts a [`player`], and returns it with the IDs that it announces.
fn start(home: &Path, name: &str) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut child = Command::new(env::current_exe().unwrap())
        .args([
            "store::copies::player",
            "--exact",
            "--ignored",
            "--nocapture",
        ])
        .env("WARMFRONT_HOME", home)
        .env(PLAYER, name)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let id = |line: String| Some(line.split_once("saved ")?.1.to_owned());
    (child, lines.map_while(Result::ok).filter_map(id))
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

fn assert_all_won(home: &Path, ids: &[String]) {
    let store = Store::at(home);
    let progress = store.progress();
    assert_eq!(store.take_notices(), []);
    for id in ids {
        assert_eq!(best(&progress, id), Some(fast()), "{id}");
    }
}

#[test]
fn a_hundred_kills_in_the_middle_of_saving_lose_no_finished_level() {
    let home = tempdir().unwrap();
    let mut rng = fastrand::Rng::with_seed(100);
    let mut finished = Vec::new();
    for round in 0..100 {
        let (child, mut saved) = start(home.path(), &format!("round {round}"));
        finished.push(saved.next().expect("the player saves a level"));
        // It does little but save, so the kill lands at some point of a later save.
        thread::sleep(Duration::from_micros(rng.u64(..6000)));
        kill(child);
        finished.extend(saved);
        assert_all_won(home.path(), &finished);
    }
    assert_eq!(Store::at(home.path()).drafts().len(), 100);
}

#[test]
fn two_processes_at_once_lose_neithers_wins() {
    let home = tempdir().unwrap();
    let mut players = ["left", "right"].map(|name| start(home.path(), name));
    let mut finished = Vec::new();
    for (_, saved) in &mut players {
        finished.extend(saved.take(25));
    }
    for (child, saved) in players {
        kill(child);
        finished.extend(saved);
    }
    assert!(finished.len() >= 50);
    assert_all_won(home.path(), &finished);
}

#[test]
fn stores_that_each_save_a_win_only_once_lose_none() {
    let home = tempdir().unwrap();
    let ids: Vec<_> = (0..40).map(|level| format!("level {level}")).collect();
    thread::scope(|scope| {
        for ids in ids.chunks(10) {
            let store = Store::at(home.path());
            scope.spawn(move || {
                for id in ids {
                    store.save_progress(&won(id, &fast())).unwrap();
                }
            });
        }
    });
    assert_all_won(home.path(), &ids);
}

#[test]
fn a_copy_learns_of_the_others_better_win() {
    let memory = Memory::default();
    let [ours, theirs] = [memory.clone(), memory].map(Store::over);
    theirs.save_progress(&won("hall", &fast())).unwrap();
    let mut progress = won("hall", &slow());
    progress.merge(&ours.save_progress(&progress).unwrap());
    assert_eq!(best(&progress, "hall"), Some(fast()));
}

/// Two editions of one level. Each placement's mirror image scores as well, so ties are common.
fn editions() -> [Puzzle; 2] {
    [[".....", ".A...", "....."], [".....", "...A.", "....."]]
        .map(|rows| puzzle(board(&rows, &[]), &[(6, None)], &[5], 100))
}

fn any_heater() -> impl Strategy<Value = Heater> {
    (0..3_u16, 0..5_u16, 0..4_usize)
        .prop_map(|(row, col, way)| heater(row, col, Facing::ALL[way], 5))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_best_win_survives_any_interleaving_of_copies_and_editions(
        plays in prop::collection::vec((0..4_usize, any_heater(), any::<bool>()), 1..40),
    ) {
        let (editions, store) = (editions(), Store::in_memory());
        let mut copies: [Progress; 4] = Default::default();
        let mut scores = [Vec::new(), Vec::new()];
        for (copy, heater, reads_back) in plays {
            let (progress, puzzle) = (&mut copies[copy], &editions[copy % 2]);
            progress.record_win("level", puzzle, &[heater]);
            scores[copy % 2].extend(puzzle.score(&[heater]));
            let saved = store.save_progress(progress).unwrap();
            if reads_back {
                progress.merge(&saved);
            }
            let saved = store.progress();
            for (puzzle, scores) in editions.iter().zip(&scores) {
                if let Some(&played) = scores.iter().min() {
                    prop_assert!(saved.best("level", puzzle).unwrap().score <= played);
                }
            }
        }
    }
}

#[test]
fn a_copy_that_closes_while_another_is_in_mid_save_loses_nothing() {
    let home = tempdir().unwrap();
    let (folder, open) = (Folder::new(home.path()), || Store::at(home.path()));
    open().save_progress(&won("old", &fast())).unwrap();
    let lock = folder.lock().unwrap();
    let read_under_the_lock = folder.read("progress.ron").unwrap().unwrap();

    let closing = open();
    closing.leave_within(Duration::ZERO);
    closing.save_progress(&won("late", &fast())).unwrap();
    folder.write("progress.ron", &read_under_the_lock).unwrap();
    drop(lock);

    let has_both = |progress: Progress| progress.ever_won("old") && progress.ever_won("late");
    assert!(has_both(open().progress()));
    open().save_progress(&Progress::default()).unwrap();
    assert_eq!(files(home.path()), [".locks", "progress.ron"]);
    assert!(has_both(open().progress()));
}
