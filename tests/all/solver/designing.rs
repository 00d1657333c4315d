//! The designer's commands: `check --json` and `--strict`, the nearest miss, and `tune`.

use std::fs;

use serde_json::{Value, json};
use warmfront::campaign::Campaign;
use warmfront::level;
use warmfront::solver::{Aim, Fairness, Job, Tune};

use super::solve::{corridor, hopeless};
use crate::program::warmfront;

const BEST: &str = "[(row: 2, col: 4, facing: Right)]";
const SLOW: &str = "[(row: 2, col: 2, facing: Right)]";
const PANTRY: &str = r#"// A comment that must stay.
Level(
    heaters: [5, 3],
    deadline: 40, // and this
    goals: {'A': (min: 20, max: 26), 'I': (max:6)},
    map: "
        +---+---+---+---+---+---+
        | .   .   .   . | .   # |
        +   +---+   +   +   +   +
        | .   A   .   .   I   . |
        | .   .   .   .   .   . |
        +   +   +---+---+   +   +
        | >   .   .   A | .   . |
        +---+---+---+---+---+---+
    ",
    solution: [(row: 2, col: 4, facing: Left), (row: 4, col: 3, facing: Right, power: 3)],
    decoy: [(row: 2, col: 1, facing: Right)],
)
"#;

fn answer(args: &[&str], level: &str) -> (i32, Value) {
    let ran = warmfront(args, level);
    (ran.status, serde_json::from_str(&ran.out).expect(&ran.err))
}

#[test]
fn check_lists_every_level_as_json_and_in_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let good = corridor(&format!("solution: {BEST}, decoy: {SLOW},"));
    fs::write(path("a.ron"), good).unwrap();
    fs::write(path("b.ron"), corridor("").replace("min: 12", "min: 99")).unwrap();
    fs::write(path("c.ron"), "Level(").unwrap();
    let (status, all) = answer(&["check", &path(""), "--json"], "");
    let [good, unsolvable, broken] = [0, 1, 2].map(|index| &all["levels"][index]);
    assert_eq!(status, 2);
    assert_eq!(
        *good,
        json!({"path": path("a.ron"), "passed": true, "ticks": 3, "stable": true, "key_move": true,
            "slack": true, "decoy_fails_widely": true, "greed_fails": true, "problems": []})
    );
    for (level, cause) in [(unsolvable, "unsolvable"), (broken, "c.ron:1:")] {
        assert_eq!(level["passed"], false);
        assert!(["ticks", "stable", "key_move"].map(|key| &level[key]) == [&Value::Null; 3]);
        assert!(level["problems"][0].as_str().unwrap().contains(cause));
    }
    let text = warmfront(&["check", &path("")], "").out;
    let row = text.lines().rfind(|line| line.ends_with("a.ron")).unwrap();
    assert!(row.split_whitespace().take(3).eq(["yes", "3", "yes"]));
    assert!(text.contains("the nearest miss is by"), "{text}");
}

#[test]
fn strict_fails_only_what_it_names() {
    let unstable = PANTRY.replace("min: 20, max: 26", "min: 14, max: 60");
    let best = answer(&["solve", "-", "--json"], &unstable).1["ticks"].clone();
    let unstable = unstable.replace("solution:", "// ");
    for (level, problem) in [
        (corridor(&format!("decoy: {SLOW},")), "it has no `solution`"),
        (corridor(&format!("solution: {BEST},")), "it has no `decoy`"),
        (unstable.clone(), "it is unstable"),
        (unstable.clone(), "it has no key move"),
    ] {
        assert_eq!(warmfront(&["check", "-"], &level).status, 0);
        let (status, all) = answer(&["check", "-", "--strict", "--json"], &level);
        let problems = all["levels"][0]["problems"].as_array().unwrap();
        assert!(status == 1 && problems.contains(&json!(problem)), "{all}");
    }
    let text = warmfront(&["check", "-"], &unstable).done();
    for words in [
        "and a rival wins at tick",
        &format!("another way wins at tick {best}"),
    ] {
        assert!(text.contains(words), "{text}");
    }
    let sound = corridor(&format!("solution: {BEST}, decoy: {SLOW},"));
    warmfront(&["check", "-", "--strict"], &sound).done();
}

#[test]
fn solve_gives_the_nearest_miss_only_when_nothing_wins() {
    let with_min = |min: i64| corridor("").replace("min: 12", &format!("min: {min}"));
    let solve = |level: &str| answer(&["solve", "-", "--json"], level);
    let (status, json) = solve(&with_min(99));
    let miss = json["nearest"]["miss"].as_i64().unwrap();
    assert_eq!((status, &json["status"]), (1, &json!("unsolvable")));
    assert_eq!(solve(&with_min(100 - miss)).1["nearest"]["miss"], 1);
    let (status, eased) = solve(&with_min(99 - miss));
    assert_eq!((status, eased.get("nearest")), (0, None));
    assert_eq!(eased["placement"], json["nearest"]["placement"]);
    let text = warmfront(&["solve", "-"], &with_min(99)).out;
    assert!(text.contains(&format!("A has {}° and needs 99°", 99 - miss)));
    let (_, stopped) = answer(
        &["solve", "-", "--json", "--time-limit", "0.1"],
        &hopeless(),
    );
    assert_eq!(stopped.get("nearest"), None);
}

#[test]
fn tune_changes_only_numbers_and_then_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pantry.ron");
    let (path, spoiled) = (file.to_str().unwrap(), PANTRY.replace("max:6", "max:2"));
    let text = || fs::read_to_string(&file).unwrap();
    fs::write(&file, &spoiled).unwrap();
    let (status, json) = answer(&["tune", path, "--json"], "");
    assert_eq!((status, &json["status"]), (0, &json!("tuned")));
    assert_eq!(text(), spoiled);

    assert_eq!(answer(&["tune", path, "--json", "--write"], "").1, json);
    let wordy = |text: &str| text.replace(|it: char| it.is_ascii_digit(), "");
    assert_eq!(wordy(&text()), wordy(&spoiled));
    let checked = answer(&["check", path, "--strict", "--json"], "");
    assert_eq!(
        (checked.0, &checked.1["levels"][0]["ticks"]),
        (0, &json["ticks"])
    );
    let (tuned, again) = (text(), warmfront(&["tune", path, "--write"], ""));
    assert!(again.out.contains("it passes as it is") && text() == tuned);
}

#[test]
fn tune_says_what_stands_in_its_way() {
    let tune = |fields: &str| warmfront(&["tune", "-"], &corridor(fields));
    tune("").assert_refused("no stored solution");
    tune("solution: [(row: 2, col: 3, facing: Right)],").assert_refused("is illegal");
    let same = corridor(&format!("solution: {BEST}, decoy: {BEST},"));
    warmfront(&["tune", "-", "--write"], &same).assert_refused("needs a RON file");
    for (ran, words) in [
        (tune(&format!("solution: {BEST},")), "needs a legal `decoy`"),
        (tune("solution: [], decoy: [],"), "places nothing"),
        (
            tune("solution: [(row: 2, col: 4, facing: Left)], decoy: [],"),
            "the rival: --place 2,",
        ),
    ] {
        assert!(ran.status == 1 && ran.out.contains(words), "{}", ran.out);
    }
    let (status, json) = answer(&["tune", "-", "--json"], &same);
    assert_eq!((status, &json["status"]), (1, &json!("impossible")));
    assert_eq!(json["rival"][0]["col"], 4);
}

#[test]
fn a_spoiled_campaign_level_is_tuned_at_least_as_near_as_it_was() {
    for entry in Campaign::built_in().levels().iter().step_by(18) {
        let mut draft = entry.level.draft().clone();
        let (solution, decoy) = (draft.stored_solution().unwrap(), draft.stored_decoy());
        let warm = draft.goals.values_mut().find(|it| it.band.min > 0).unwrap();
        warm.band.min = (warm.band.min - 5).max(1);
        draft.deadline -= 3;
        let tuned = Tune::new(&draft.puzzle(), &solution, decoy.as_ref(), Aim::Nearest).finish();
        let tuned = tuned.expect(&entry.id);
        assert!(tuned.distance() <= 8, "{}", entry.id);
        tuned.apply(&mut draft);
        warmfront(
            &["check", "-", "--strict", "--json"],
            &level::to_ron(&draft),
        )
        .done();
    }
}

#[test]
fn greed_takes_the_largest_cones_that_spare_the_ice_with_the_doors_shut() {
    let text = r#"(heaters: [2, 3, 3], screens: 1, goals: {'A': (min: 9), 'I': (max: 5)},
        thermostats: {'1': (at: 5, does: Shut)}, map: "
        +---+---+---+---+---+---+
        | 1   .   o   .   .   . |
        | o   .   A   o 1 .   o |
        | .   .   o   .   .   I |
        +---+---+---+---+---+---+")"#;
    let puzzle = level::read(text.as_bytes(), "")
        .unwrap()
        .level
        .puzzle()
        .clone();
    let fairness = Fairness::test(&puzzle, &Default::default(), None).finish();
    let plan = Vec::from_iter(
        fairness
            .greed
            .placement
            .heaters()
            .iter()
            .map(|it| it.to_string()),
    );
    let expected = [
        "power 3 at row 2, column 4, facing left",
        "power 3 at row 2, column 1, facing right",
        "power 2 at row 1, column 3, facing down",
    ];
    assert_eq!(plan, expected);
}
