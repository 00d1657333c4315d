//! `run` and `classic`.

use serde_json::{Value, json};

use crate::level::{PANTRY, ROOM, edit};
use crate::program::*;

/// A heater blows 5 and 4 along the top row, and the rim takes 1 from each cell.
const CORRIDOR: &str = "(heaters: [5, 2], deadline: 3, goals: {'A': (min: 6, max: 12)}, map: \"
    +-+-+-+
    |. . A|
    |# # #|
    +-+-+-+\")";

fn run(flags: &[&str], level: &str) -> Ran {
    warmfront(&[&["run", "-"], flags].concat(), level)
}

fn json(flags: &[&str], level: &str) -> (i32, Value) {
    let ran = run(&[flags, &["--json"]].concat(), level);
    (ran.status, serde_json::from_str(&ran.out).unwrap())
}

#[test]
fn it_prints_the_last_board_the_goals_and_the_outcome() {
    let expected = "\
The Pantry
+------+------+------+------+------+------+
|   12     12      9      6 |    1   #### |
+      +------+      +      +      +      +
|   16   A 20     16   < 11   I  6      3 |
|   16     20     20     15      7      4 |
+      +      +------+------+      +      +
| > 17     19   > 23   A 25 |    1      0 |
+------+------+------+------+------+------+
heater of power 5 at row 2, column 4, facing left
heater of power 3 at row 4, column 3, facing right
goal A1 at row 2, column 2 wants 20–26° and has 20°
goal I at row 2, column 5 wants ≤ 6° and has 6°
goal A2 at row 4, column 4 wants 20–26° and has 25°
won at tick 6 (par 6)
";
    assert_eq!(run(&["--solution"], PANTRY).done(), expected);
    assert_eq!(
        run(&["--place", "2,4,left", "--place=4, 3, Right, 3"], PANTRY).done(),
        expected
    );
}

#[test]
fn json_gives_the_outcome_the_tick_and_the_rows() {
    let first = json!({"outcome": "running", "tick": 1, "temperatures": [[0, 3, 3], [0, 0, 0]]});
    assert_eq!(
        json(&["--place", "1,1,right", "--ticks", "1"], CORRIDOR),
        (0, first)
    );
}

#[test]
fn the_status_is_1_only_for_a_lost_run() {
    let narrow = edit(CORRIDOR, "min: 6, max: 12", "min: 4, max: 5");
    for (flags, level, status, outcome, tick, last_line) in [
        (
            &["--place", "1,1,right"][..],
            CORRIDOR,
            0,
            "won",
            2,
            "won at tick 2",
        ),
        (
            &["--place", "1,1,right", "--ticks", "2"],
            CORRIDOR,
            0,
            "won",
            2,
            "won at tick 2",
        ),
        (
            &["--place", "1,1,right"],
            &narrow,
            1,
            "overheated",
            2,
            "1° too warm\noverheated at tick 2",
        ),
        (
            &["--ticks", "99999999999"],
            CORRIDOR,
            1,
            "timed_out",
            3,
            "6° too cold\ntimed out at tick 3",
        ),
        (
            &["--ticks", "2"],
            CORRIDOR,
            0,
            "running",
            2,
            "still running at tick 2",
        ),
    ] {
        let (code, value) = json(flags, level);
        assert_eq!(
            (code, &value["outcome"], &value["tick"]),
            (status, &json!(outcome), &json!(tick))
        );
        let ran = run(flags, level);
        assert_eq!(ran.status, status);
        assert!(ran.out.trim_end().ends_with(last_line), "{}", ran.out);
    }
}

#[test]
fn a_bad_placement_or_flag_says_why() {
    for (flags, words) in [
        (
            &["--place", "1,3,left"][..],
            "row 1, column 3: a goal stands on that cell",
        ),
        (&["--place", "1,1,down"], "cannot face a solid cell"),
        (&["--place", "9,1,up"], "off the board"),
        (&["--place", "1,1,right,3"], "no heater of power 3"),
        (
            &["--place", "1,1,right", "--place", "1,2,right"],
            "placed already",
        ),
        (
            &["--place", "1,1,right", "--place", "1,1,right,2"],
            "another heater",
        ),
        (&["--place", "0,1,right"], "counting from 1"),
        (&["--place", "1,1,east"], "up, down, left or right"),
        (&["--place", "1,1,right,10"], "from 1 to 9"),
        (&["--place", "1,1"], "such as 2,4,left"),
        (&["--ticks", "0"], "1 or more"),
        (&["--ticks", "-3"], "1 or more"),
        (&["--solution"], "no stored solution"),
        (
            &["--solution", "--place", "1,1,right"],
            "cannot be used with",
        ),
    ] {
        run(flags, CORRIDOR).assert_refused(words);
    }
}

#[test]
fn a_stored_solution_runs_if_it_loses_but_not_if_it_is_illegal() {
    let slow = run(
        &["--solution"],
        &edit(PANTRY, "deadline: 40", "deadline: 5"),
    );
    assert_eq!(slow.status, 1);
    assert!(
        slow.err
            .starts_with("stdin:19:5: warning: the solution does not win"),
        "{}",
        slow.err
    );
    run(&["--solution"], &edit(PANTRY, "col: 4", "col: 5"))
        .assert_refused("stored solution is illegal");
}

#[test]
fn tints_are_the_only_difference_in_colour_and_no_color_removes_them() {
    let plain = run(&["--solution"], PANTRY).done();
    for (terminal, background) in [("truecolor", "\u{1b}[48;2;"), ("", "\u{1b}[48;5;")] {
        let mut command = command(&["run", "-", "--solution"]);
        command
            .env("CLICOLOR_FORCE", "1")
            .env("COLORTERM", terminal);
        let tinted = finish(&mut command, PANTRY).done();
        assert!(tinted.contains(background));
        assert_eq!(anstream::adapter::strip_str(&tinted).to_string(), plain);
        assert_eq!(finish(command.env("NO_COLOR", "1"), PANTRY).done(), plain);
    }
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let level = edit(PANTRY, "The Pantry", "a\\u{1b}[2J\\nb");
    let ran = finish(command(&["run", "-"]).env("CLICOLOR_FORCE", "1"), &level);
    assert!(ran.out.starts_with("a␛[2J b\n"), "{:?}", ran.out);
}

#[test]
fn classic_prints_the_winning_tick_or_101() {
    // The goal gains 5 a tick, the rim takes 1, and walls keep the rest in.
    let cell = |k: u32| format!("2 2 {k} 1 5 0 0 2 1 1 1 2 2 0");
    for (k, answer) in [(4, "1\n"), (5, "2\n"), (400, "100\n"), (401, "101\n")] {
        let ran = warmfront(&["classic"], &cell(k));
        assert_eq!((ran.status, &*ran.out), (0, answer));
        assert!(
            ran.err
                .contains("warning: the fixed heater at row 1, column 1 faces a wall")
        );
    }
    assert_eq!(warmfront(&["classic", "-"], ROOM).done(), "6\n");
    assert_eq!(warmfront(&["classic"], CORRIDOR).done(), "101\n");
}

#[test]
fn a_classic_board_with_no_goal_runs_and_the_judge_answers_1() {
    let board = "2 3 5\n1 0 0\n0 0 0\n0\n";
    let judged = warmfront(&["classic"], board);
    assert_eq!((judged.status, &*judged.out), (0, "1\n"));
    assert!(judged.err.contains("warning: the board has no goal cell"));

    let first = json!({"outcome": "running", "tick": 1, "temperatures": [[0, 2, 3], [0, 1, 2]]});
    assert_eq!(json(&["--ticks", "1"], board), (0, first));
    assert!(run(&[], board).out.ends_with("timed out at tick 100\n"));
    let folder = tempfile::tempdir().unwrap();
    for name in ["heat.png", "heat.gif"] {
        let mut render = command(&["render", "-", "--ticks", "2", "-o", name]);
        assert_eq!(finish(render.current_dir(&folder), board).status, 0);
        assert!(folder.path().join(name).is_file());
    }
    for name in ["solve", "check"] {
        assert!(warmfront(&[name, "-"], board).out.contains("unsolvable"));
    }
    for name in ["convert", "share"] {
        warmfront(&[name, "-"], board).assert_refused("cannot hold this level: no goal cell");
    }
}
