//! `solve` and `check` on levels with screens, coolers and thermostats.

use std::fs;

use serde_json::{Value, json};
use warmfront::level;

use crate::program::warmfront;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pieces");

fn example(name: &str) -> String {
    fs::read_to_string(format!("{EXAMPLES}/{name}.ron")).unwrap()
}

/// The example, less the line that stores its solution.
fn unsolved(name: &str) -> String {
    let text = example(name);
    let kept = text.split_inclusive('\n');
    kept.filter(|line| !line.contains("solution:")).collect()
}

fn solved(text: &str) -> Value {
    let printed = warmfront(&["solve", "-", "--json", "--histogram"], text).done();
    serde_json::from_str(&printed).unwrap()
}

#[test]
fn every_example_passes_check() {
    let verdicts = warmfront(&["check", EXAMPLES], "").done();
    assert!(verdicts.ends_with("5 ok, 0 failed\n"), "{verdicts}");
    for words in [
        "with 1 screen, proven",
        "with 1 cooler, proven",
        "key move: cooler of power 4 at row 5, column 2, facing right",
    ] {
        assert!(verdicts.contains(words), "expected {words:?} in {verdicts}");
    }
}

#[test]
fn json_names_the_pieces_that_are_not_heaters() {
    let screen = solved(&unsolved("where-the-wind-comes-from"));
    let equally_good = [(1, 3, "down"), (2, 2, "right")].map(
        |(row, col, facing)| json!([{"row": row, "col": col, "facing": facing, "piece": "screen"}]),
    );
    assert!(equally_good.contains(&screen["placement"]), "{screen}");
    // No screen, or one on any of the 49 inner edges but that in front of the stove.
    assert_eq!(screen["placements"], 49);
    let entry = json!({"row": 5, "col": 2, "facing": "right", "power": 4, "piece": "cooler"});
    assert_eq!(
        solved(&unsolved("cold-shoulder"))["placement"],
        json!([entry])
    );
}

#[test]
fn write_stores_every_kind_of_piece() {
    let folder = tempfile::tempdir().unwrap();
    for (name, line) in [
        ("where-the-wind-comes-from", "with 1 screen\nscreen "),
        ("cold-shoulder", "cooler of power 4 at row 5, column 2"),
    ] {
        let path = folder.path().join("level.ron");
        fs::write(&path, unsolved(name)).unwrap();
        let solve = warmfront(&["solve", "--write", path.to_str().unwrap()], "");
        assert!(solve.out.contains(line), "{}", solve.out);
        let original = level::read(example(name).as_bytes(), name).unwrap().level;
        let mut written = level::read_file(&path).unwrap().level.draft().clone();
        assert_eq!(
            written.stored_solution().unwrap().score(original.puzzle()),
            original.par()
        );
        written.set_solution(original.par_placement().as_ref());
        assert_eq!(&written, original.draft());
    }
}

#[test]
fn flaws_speak_of_the_pieces_on_offer() {
    let screen = "(row: 1, col: 3, facing: Down, piece: Screen)";
    let spare = format!("{screen}, (row: 5, col: 1, facing: Right, piece: Screen)");
    let level = example("where-the-wind-comes-from");
    for (level, words) in [
        (
            level
                .replace("screens: 1", "screens: 2")
                .replace(screen, &spare),
            "with 2 screens, but is beaten by",
        ),
        (level.replace("col: 4", "col: 3"), "the decoy is too good"),
        (
            unsolved("where-the-wind-comes-from").replace("min: 16", "min: 1"),
            "it offers screens, but is won as fast with none",
        ),
    ] {
        let verdict = warmfront(&["check", "-"], &level).out;
        assert!(verdict.contains(words), "expected {words:?} in {verdict}");
    }
}
