//! Wins, unfinished placements and flags.

use warmfront::rules::Facing;
use warmfront::store::{Backend, Memory, Progress, Store};

use super::{best, fast, hall, hall_wanting, slow, won};
use crate::rooms::{board, heater, puzzle};

#[test]
fn everything_survives_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("not/made/yet");
    let id = "온풍기 \"1\"\\\n";
    let mut progress = won(id, &fast());
    progress.set_unfinished(id, slow());
    progress.set_last_level(id);
    assert!(progress.set_flag("ending"));
    assert!(!progress.set_flag("ending"));

    assert_eq!(Store::at(&folder).progress(), Progress::default());
    assert!(!folder.exists(), "looking makes nothing");
    Store::at(&folder).save_progress(&progress).unwrap();

    let loaded = Store::at(&folder).progress();
    assert_eq!(best(&loaded, id), Some(fast()));
    assert_eq!(loaded.unfinished(id, &hall()), slow());
    assert_eq!(loaded.last_level(), Some(id));
    assert!(loaded.has_flag("ending") && !loaded.has_flag("other"));
}

#[test]
fn screens_and_coolers_survive_a_restart_as_wins_and_as_unfinished_work() {
    let home = tempfile::tempdir().unwrap();
    for name in ["cold-shoulder", "where-the-wind-comes-from"] {
        let path = format!("{}/examples/pieces/{name}.ron", env!("CARGO_MANIFEST_DIR"));
        let level = warmfront::level::read_file(path.as_ref()).unwrap().level;
        let (puzzle, solution) = (level.puzzle(), level.par_placement().unwrap());
        let decoy = level.draft().stored_decoy().unwrap();
        assert!(solution.heaters().is_empty() && decoy.heaters().is_empty());
        let mut progress = Progress::default();
        progress.record_win(name, puzzle, &solution);
        progress.set_unfinished(name, &decoy);
        Store::at(home.path()).save_progress(&progress).unwrap();

        let loaded = Store::at(home.path()).progress();
        assert_eq!(loaded.best(name, puzzle).map(|it| it.score), level.par());
        assert_eq!(loaded.unfinished(name, puzzle), decoy);
    }
}

#[test]
fn only_a_better_legal_win_is_a_new_best() {
    let mut progress = Progress::default();
    let on_the_goal = [heater(1, 3, Facing::Right, 5)];
    assert!(!progress.record_win("hall", &hall(), &[]));
    assert!(!progress.record_win("hall", &hall(), &on_the_goal));
    assert!(!progress.ever_won("hall"));
    let news = [slow(), fast(), fast(), slow()];
    let news = news.map(|placement| progress.record_win("hall", &hall(), &placement));
    assert_eq!(news, [true, true, false, false]);
    assert_eq!(best(&progress, "hall"), Some(fast()));
}

#[test]
fn a_changed_level_keeps_no_stale_score() {
    let mut progress = won("hall", &fast());
    progress.set_unfinished("hall", [fast(), slow()].concat());
    let ticks = |min| Some(progress.best("hall", &hall_wanting(min))?.score.ticks);
    assert!(ticks(20) > ticks(6));
    assert_eq!(ticks(20), Some(hall_wanting(20).replay(&fast()).tick));
    assert_eq!(ticks(100_000), None);

    let blocked = board(&[".....", "..#A.", "....."], &[]);
    let blocked = puzzle(blocked, &[(6, None)], &[5, 3], 100);
    assert_eq!(progress.best("hall", &blocked), None);
    assert_eq!(progress.unfinished("hall", &blocked), slow());
    assert!(progress.ever_won("hall"));
}

#[test]
fn a_beaten_win_leaves_the_file() {
    let memory = Memory::default();
    let store = Store::over(memory.clone());
    let wins = || {
        let text = memory.read("progress.ron").unwrap().unwrap();
        text.matches("edition").count()
    };
    let mut progress = won("hall", &slow());
    store.save_progress(&progress).unwrap();
    progress.record_win("hall", &hall(), fast());
    store.save_progress(&progress).unwrap();
    assert_eq!(wins(), 1);

    for min in 7..40 {
        progress.record_win("hall", &hall_wanting(min), fast());
        store.save_progress(&progress).unwrap();
    }
    assert_eq!(wins(), 17, "a level that is edited often stays small");

    progress.record_win("hall", &hall(), fast());
    assert_eq!(
        best(&store.save_progress(&progress).unwrap(), "hall"),
        Some(fast())
    );
}

#[test]
fn an_older_snapshot_saved_late_undoes_nothing() {
    let store = Store::in_memory();
    let mut progress = won("hall", &slow());
    progress.set_unfinished("hall", slow());
    progress.set_last_level("hall");
    let older = progress.clone();
    progress.record_win("hall", &hall(), fast());
    progress.set_unfinished("hall", &[]);
    progress.set_last_level("attic");

    store.save_progress(&progress).unwrap();
    store.save_progress(&older).unwrap();
    let saved = store.progress();
    assert_eq!(best(&saved, "hall"), Some(fast()));
    assert_eq!(saved.unfinished("hall", &hall()), []);
    assert_eq!(saved.last_level(), Some("attic"));
}
