//! `warmfront check`.

use std::fs;

use warmfront::level;
use warmfront::rules::Pos;

use super::solve::{corridor, hopeless};
use crate::level::replaying::hall;
use crate::program::{command, finish, warmfront};

const BEST: &str = "[(row: 2, col: 4, facing: Right)]";
const SLOW: &str = "[(row: 2, col: 2, facing: Right)]";
const ILLEGAL: &str = "[(row: 2, col: 3, facing: Right)]";

#[test]
fn a_good_level_gets_its_par_and_its_rarity() {
    let level = corridor(&format!("solution: {BEST}, decoy: {SLOW},"));
    let verdict = warmfront(&["check", "-"], &level).done();
    for words in [
        "stdin: ok\n",
        "par is tick 3 with 1 heater, proven",
        "counted: 3 of 4 placements win (75.0%), 1 at par",
        "stable; key move: power 5 at row 2, column 4, facing right",
    ] {
        assert!(verdict.contains(words), "expected {words:?} in {verdict}");
    }
}

#[test]
fn a_level_needs_no_stored_solution_and_no_heaters() {
    assert!(
        warmfront(&["check", "-"], &corridor(""))
            .done()
            .contains("no solution is stored")
    );
    let classic = warmfront(&["check", "-"], "2 3 1\n1 5 0\n0 0 0\n0\n").done();
    assert!(classic.starts_with("stdin: ok\n"));
}

#[test]
fn each_flaw_fails_the_level_by_name() {
    let spare =
        "solution: [(row: 2, col: 4, facing: Right), (row: 2, col: 2, facing: Right, power: 1)],";
    for (level, words) in [
        (
            corridor(&format!("solution: {ILLEGAL},")),
            "the solution is illegal",
        ),
        (corridor("solution: [],"), "the solution does not win"),
        (
            corridor(&format!("solution: {SLOW},")),
            "beaten by tick 3 with 1 heater: --place 2,4,right,5",
        ),
        (
            corridor(spare).replace("[5]", "[5, 1]"),
            "tick 3 with 2 heaters, but is beaten",
        ),
        (
            corridor(&format!("solution: {BEST}, decoy: {ILLEGAL},")),
            "the decoy is illegal",
        ),
        (
            corridor(&format!("solution: {BEST}, decoy: {BEST},")),
            "the decoy is too good",
        ),
        (
            corridor(&format!("decoy: {BEST},")),
            "the decoy is too good",
        ),
        (corridor("").replace("min: 12", "min: 99"), "unsolvable"),
        (
            corridor("")
                .replace(". A", "> A")
                .replace("min: 12", "min: 1"),
            "as fast with none",
        ),
    ] {
        let ran = warmfront(&["check", "-"], &level);
        assert_eq!(ran.status, 1, "{level}{}", ran.out);
        assert!(ran.out.contains(words), "expected {words:?} in {}", ran.out);
    }
}

#[test]
fn a_level_that_is_not_proven_in_time_fails() {
    let ran = warmfront(&["check", "-", "--time-limit", "0.1"], &hopeless());
    assert_eq!(ran.status, 1);
    assert!(ran.out.contains("unproven, stopped at the time limit"));
}

#[test]
fn it_goes_through_every_file_and_exits_with_the_worst() {
    let folder = tempfile::tempdir().unwrap();
    let check = || warmfront(&["check", folder.path().to_str().unwrap()], "");
    let add = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir_all(folder.path().join("deep/er")).unwrap();
    add("notes.txt", "not a level");
    check().assert_refused("no .ron file");

    add("deep/er/GOOD.RON", &corridor(""));
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), folder.path().join("deep/loop")).unwrap();
    assert_eq!(check().done().matches(": ok").count(), 1);
    add("b.ron", &corridor("solution: [],"));
    assert_eq!(check().status, 1);
    add("a.ron", "Level(");
    let ran = check();
    assert_eq!(ran.status, 2);
    assert!(
        ran.out.ends_with("1 ok, 1 failed, 1 unreadable\n"),
        "{}",
        ran.out
    );
}

#[test]
fn the_time_limit_cuts_short_the_replay_of_a_solution_and_of_a_decoy() {
    let mut draft = hall(256, Pos::new(250, 250), 9, 10_000);
    (draft.solution, draft.decoy) = (Some(Vec::new()), Some(Vec::new()));
    for name in ["check", "solve"] {
        let ran = warmfront(&[name, "-", "--time-limit", "0.01"], &level::to_ron(&draft));
        // Run to its end, the solution would draw the warning that it loses.
        assert_eq!((ran.status, &*ran.err), (1, ""));
        assert!(
            ran.out.contains("unproven, stopped at the time limit"),
            "{}",
            ran.out
        );
    }
}

#[test]
fn it_stops_when_its_reader_has_gone_and_passes_only_what_it_has_checked() {
    let folder = tempfile::tempdir().unwrap();
    let check = || {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut check = command(&["check", "."]);
        let ran = finish(check.current_dir(&folder).stdout(writer), "");
        (ran.status, ran.err)
    };
    fs::write(folder.path().join("a.ron"), corridor("")).unwrap();
    assert_eq!(check(), (0, String::new()));
    fs::write(folder.path().join("b.ron"), "Level(").unwrap();
    assert_eq!(check(), (1, String::new()));
}
