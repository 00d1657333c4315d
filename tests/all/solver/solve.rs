//! `warmfront solve`.

use std::fs;

use serde_json::{Value, json};
use warmfront::level::{self, Draft, GoalSpec};
use warmfront::rules::{Letter, Pos, Puzzle, Score, Size};

use super::search::hall;
use crate::program::warmfront;

/// A corridor in which only the near socket wins at par, with these further fields.
pub fn corridor(fields: &str) -> String {
    format!(
        r#"// Keep me.
(
    heaters: [5], deadline: 20,  {fields}
    goals: {{'A': (min: 12)}},
    map: "
        +-+-+-+-+-+-+-+
        |# # # # # # #|
        |# o . o . A #|
        |# # # # # # #|
        +-+-+-+-+-+-+-+
    ",
)
"#
    )
}

fn text_of(puzzle: &Puzzle) -> String {
    let mut draft = Draft::new(puzzle.board().clone());
    (draft.heaters, draft.deadline) = (puzzle.stock().to_vec(), puzzle.deadline());
    (draft.goals).insert(Letter::A, GoalSpec::new(puzzle.goals()[0].band));
    level::to_ron(&draft)
}

/// A level that is easy to win and far too large to prove.
pub fn hopeless() -> String {
    let goals: Vec<_> = (0..9).map(|n| (n / 3 * 4 + 2, n % 3 * 4 + 2)).collect();
    text_of(&hall(Size::new(12, 12), &goals, 150, &[5; 16], 100))
}

fn answer(flags: &[&str], level: &str) -> (i32, Value) {
    let ran = warmfront(&[&["solve", "-", "--json"], flags].concat(), level);
    (ran.status, serde_json::from_str(&ran.out).unwrap())
}

#[test]
fn it_prints_the_best_placement_and_the_histogram() {
    let best = json!([{"row": 2, "col": 4, "facing": "right", "power": 5}]);
    let expected = json!({"status": "optimal", "ticks": 3, "placement": best});
    assert_eq!(answer(&[], &corridor("")), (0, expected));

    let (_, counted) = answer(&["--histogram"], &corridor(""));
    assert_eq!(counted["placements"], 4);
    assert_eq!(counted["wins"]["3"], 1);

    let text = warmfront(&["solve", "-", "--histogram"], &corridor("")).done();
    assert!(text.contains("optimal: tick 3 with 1 heater\nheater of power 5 at row 2, column 4"));
    assert!(text.contains("of 4 placements win"), "{text}");
}

#[test]
fn top_lists_the_best_wins_in_order_or_all_if_there_are_fewer() {
    let (_, counted) = answer(&["--histogram"], &corridor(""));
    let wins = counted["wins"].as_object().unwrap().values();
    let wins: u64 = wins.filter_map(Value::as_u64).sum();
    let (status, all) = answer(&["--top", "99"], &corridor(""));
    let listed = all["solutions"].as_array().unwrap();
    assert_eq!((status, listed.len() as u64), (0, wins));
    assert!(wins > 1 && listed.is_sorted_by_key(|it| it["ticks"].as_u64()));
    assert_eq!(
        listed[0],
        json!({"ticks": 3, "placement": all["placement"]})
    );
    assert_eq!(
        answer(&["--top", "1"], &corridor("")).1["solutions"],
        json!([listed[0]])
    );

    let text = warmfront(&["solve", "-", "--top", "2"], &corridor("")).done();
    assert!(
        text.contains("1. tick 3 with 1 heater\n   heater of power 5") && text.contains("\n2. ")
    );
    let unsolvable = corridor("").replace("min: 12", "min: 99");
    assert_eq!(
        answer(&["--top", "3"], &unsolvable).1["solutions"],
        json!([])
    );
    assert_eq!(warmfront(&["solve", "-", "--top", "0"], "").status, 2);
}

#[test]
fn an_unsolvable_level_is_a_no() {
    let level = corridor("").replace("min: 12", "min: 99");
    let expected = json!({
        "status": "unsolvable", "ticks": null, "placement": null, "placements": 4, "wins": {},
        "nearest": {"miss": 40, "placement": [{"row": 2, "col": 4, "facing": "right", "power": 5}]},
    });
    assert_eq!(answer(&["--histogram"], &level), (1, expected));
}

#[test]
fn the_thread_count_does_not_change_the_placement() {
    let goals = [(1, 1), (1, 5), (5, 1), (5, 5)];
    let level = text_of(&hall(Size::new(7, 7), &goals, 20, &[5, 5, 5], 100));
    let [one, two, five] = ["1", "2", "5"].map(|n| answer(&["--threads", n], &level));
    assert_eq!(one.1["status"], "optimal");
    assert_eq!([&two, &five], [&one, &one]);
}

#[test]
fn at_the_time_limit_nothing_is_claimed_counted_or_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hall.ron");
    fs::write(&path, hopeless()).unwrap();
    let flags = ["--time-limit", "0.2", "--histogram", "--write", "--json"];
    let ran = warmfront(
        &[&["solve", path.to_str().unwrap()], &flags[..]].concat(),
        "",
    );
    let json: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &json["status"]), (1, &json!("time_limit")));
    assert_eq!((json.get("placements"), json.get("wins")), (None, None));
    let at_least = json["at_least"].as_u64().expect("how far the proof got");
    assert!(json["ticks"].as_u64().is_none_or(|best| at_least <= best));
    assert!(ran.err.contains("the count was cut short"), "{}", ran.err);
    assert_eq!(fs::read_to_string(path).unwrap(), hopeless());
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_search_with_an_unproven_answer() {
    use std::io::{BufRead, BufReader};
    use std::process::Command;

    use crate::program::{command, start, wait_for};

    // The warning about the unused goal comes once Ctrl-C is being caught.
    let level = hopeless().replace("goals: {", "goals: {'Z': (min: 1), ");
    let mut child = start(&mut command(&["solve", "-", "--time-limit", "600"]), &level);
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    errors.read_line(&mut String::new()).unwrap();
    let signal = format!("kill -INT {}", child.id());
    Command::new("sh").args(["-c", &signal]).status().unwrap();
    let ran = wait_for(child);
    assert_eq!(ran.status, 1);
    assert!(ran.out.contains("unproven, stopped by Ctrl-C"));
}

#[test]
fn write_stores_the_solution_and_leaves_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("corridor.ron");
    let write = |text: &str| {
        fs::write(&path, text).unwrap();
        assert_eq!(
            warmfront(&["solve", path.to_str().unwrap(), "--write"], "").status,
            0
        );
        fs::read_to_string(&path).unwrap()
    };
    let written = write(&corridor(""));
    let par = level::read(written.as_bytes(), "it").unwrap().level.par();
    assert_eq!(par.map(|it| it.ticks), Some(3));
    assert!(corridor("").lines().all(|line| written.contains(line)));

    let own = corridor("solution: [(col: 4, row: 2, facing: Right)],");
    assert_eq!(write(&own), own);
    let slow = write(&corridor("solution: [(row: 2, col: 2, facing: Right)],"));
    assert_eq!(level::read(slow.as_bytes(), "it").unwrap().level.par(), par);
}

#[test]
fn write_is_refused_without_a_ron_file() {
    warmfront(&["solve", "-", "--write"], &corridor("")).assert_refused("needs a RON file");
    let folder = tempfile::tempdir().unwrap();
    let (path, classic) = (
        folder.path().join("classic.ron"),
        "2 3 1\n1 5 0\n0 0 0\n0\n",
    );
    fs::write(&path, classic).unwrap();
    warmfront(&["solve", path.to_str().unwrap(), "--write"], "").assert_refused("needs a RON file");
    assert_eq!(fs::read_to_string(path).unwrap(), classic);
}

#[test]
fn bad_flags_are_refused() {
    for value in ["0", "-1", "nan", "soon"] {
        warmfront(&["solve", "-", "--time-limit", value], "").assert_refused("a number above 0");
        warmfront(&["solve", "-", "--threads", value], "").assert_refused("1 or more");
    }
    assert_eq!(answer(&["--time-limit", "1e300"], &corridor("")).0, 0);
}

#[test]
fn a_big_level_with_nothing_to_place_has_the_answer_of_its_one_run() {
    for (deadline, solution) in [
        (200, None),
        (200, Some(vec![])),
        (20, None),
        (20, Some(vec![])),
    ] {
        let mut draft = crate::level::replaying::hall(128, Pos::new(5, 3), 60, deadline);
        draft.solution = solution;
        let expected = match draft.puzzle().score(&[]) {
            Some(Score { ticks, .. }) => (
                0,
                json!({"status": "optimal", "ticks": ticks, "placement": [],
                "placements": 1, "wins": {ticks.to_string(): 1}}),
            ),
            None => (
                1,
                json!({"status": "unsolvable", "ticks": null, "placement": null,
                "placements": 1, "wins": {}, "nearest": {"miss": 28, "placement": []}}),
            ),
        };
        assert_eq!(answer(&["--histogram"], &level::to_ron(&draft)), expected);
    }
}
