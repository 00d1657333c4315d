//! What each field means, and each way of getting one wrong.

use warmfront::level::{self, Format, HeaterEntry, LevelFile, Picture};
use warmfront::rules::{Band, Facing, Heater, Letter, Power, Score};

use super::*;
use crate::rooms::heater;

const BARE: &str = "(goals: {'A': (min: 1)}, map: \"+-+-+\n|A .|\n|. .|\n+-+-+\")";

#[test]
fn every_field_is_read() {
    let extra = "hint: \"Go round.\", decoy: [(row: 1, col: 1, facing: Down)], deadline";
    let loaded = read(&edit(
        &pantry("deadline", extra),
        "max: 6",
        "max: 6, picture: Cat",
    ))
    .unwrap();
    assert_eq!(
        (loaded.format, loaded.warnings.is_empty()),
        (Format::Ron, true)
    );
    assert_eq!(
        loaded.level.par(),
        Some(Score {
            ticks: 6,
            heaters: 2
        })
    );
    let draft = loaded.level.draft();
    assert_eq!(draft.name, "The Pantry");
    assert_eq!(draft.brief, "Warm both ferns without melting the ice.");
    assert_eq!(draft.hint, "Go round.");
    assert_eq!(
        draft.heaters,
        [5, 3].map(|power| Power::new(power).unwrap())
    );
    assert_eq!(draft.deadline, 40);
    assert_eq!(
        draft.goal(Letter::A).band,
        Band {
            min: 20,
            max: Some(26)
        }
    );
    let ice = draft.goal(Letter::new('I').unwrap());
    assert_eq!(
        (ice.band, ice.picture),
        (
            Band {
                min: 0,
                max: Some(6)
            },
            Some(Picture::Cat)
        )
    );
    let solution = vec![
        heater(1, 3, Facing::Left, 5),
        heater(3, 2, Facing::Right, 3),
    ];
    assert_eq!(draft.solution, Some(solution));
    assert_eq!(draft.decoy, Some(vec![heater(0, 0, Facing::Down, 5)]));
}

#[test]
fn fields_that_are_left_out_have_defaults() {
    let level = level::read(BARE.as_bytes(), "some folder/온풍기 2.RON")
        .unwrap()
        .level;
    let draft = level.draft();
    assert_eq!(
        (&*draft.name, &*draft.brief, &*draft.hint),
        ("온풍기 2", "", "")
    );
    assert_eq!(
        (draft.heaters.len(), draft.deadline, level.par()),
        (0, 100, None)
    );
    assert_eq!((&draft.solution, &draft.decoy), (&None, &None));
}

#[test]
fn every_spelling_that_ron_allows_means_the_same() {
    for text in [
        pantry("Level(", "("),
        pantry(
            "Level(",
            "#![enable(implicit_some)]\nLevel /* a /* nested */ one */ (",
        ),
        pantry("max: 6", "max: Some(6), picture: None"),
        pantry("max: 26", "max: /* ) */ 0x1A // \"\n"),
        pantry("'I'", "'\\x49'"),
        pantry("deadline: 40", "deadline: +4_0, hint: None"),
        pantry("\"The Pantry\"", "Some(r#\"The Pantry\"#)"),
        pantry("The Pantry", "The \\\n      P\\u{61}ntry"),
        edit(
            &pantry("map: \"", "map: r##\""),
            "+\n    \",",
            "+\n    \"##,",
        ),
        edit(&pantry("solution: [", "solution: Some(["), "    ],", "]),"),
        format!("{PANTRY}// the end"),
        pantry(
            "Level(",
            "#! [enable(implicit_some)]\n# ! [enable(unwrap_newtypes)] r#Level(",
        ),
        pantry("name", "r#name"),
        pantry("max: 26", "r#max: 26"),
        pantry("Left", "r#Left"),
    ] {
        assert_eq!(draft(&text), draft(PANTRY), "{text}");
    }
}

#[test]
fn the_plain_ron_crate_reads_a_file_into_the_struct() {
    let expected = LevelFile::from(&draft(PANTRY));
    for text in [
        PANTRY.to_owned(),
        pantry("max: 6", "max: Some(6), picture: None"),
        pantry("name", "r#name"),
        pantry("Level(", "#! [enable(implicit_some)] ("),
    ] {
        assert_eq!(ron::from_str(&text), Ok(expected.clone()), "{text}");
    }
    for (old, new) in [("deadline", "dedline"), ("version: 1", "version: 2")] {
        assert!(ron::from_str::<LevelFile>(&pantry(old, new)).is_err());
    }
}

#[test]
fn a_newer_version_is_refused_before_any_other_complaint() {
    assert_errors(&[("version: 1", "colour: @, version: §2, [", "newer")]);
    assert_error(
        "(map: [[1 2 3]], doors: (version: 1), version: §99999999999)",
        "newer",
    );
    assert_error("(version: §2, map: \"\n1 2 3\n4 5 6\n", "newer");
    assert_errors(&[("version: 1", "r#version: §2", "newer")]);
    assert_errors(&[("version: 1", "version: §0", "the number 1")]);
    assert_eq!(draft(&pantry("Two ferns", "version: 2")), draft(PANTRY));
}

#[test]
fn unknown_repeated_and_missing_fields_are_errors() {
    assert_errors(&[
        ("deadline: 40,", "§zzz: 3,", "choose from version, name"),
        (
            "deadline: 40,",
            "deadline: 40, §deadline: 40,",
            "`deadline` is given twice",
        ),
        ("max: 26", "§min: 26", "`min` is given twice"),
        ("power: 3", "§power_: 3", "did you mean `power`"),
        ("max: 26", "§max-heat: 26", "there is no field `max-heat`"),
        ("deadline: 40,", "§r#name: \"\",", "`name` is given twice"),
        ("(max: 6", "§(hot, max: 6", "there is no field `hot`"),
        ("(row: 2,", "§(row: 2, left,", "there is no field `left`"),
        ("power: 3", "§row: 3", "`row` is given twice"),
        ("(row: 2, col: 4,", "§(row: 2,", "`col` is missing"),
        ("deadline: 40,", "§40,", "belongs to no field"),
        ("Level(", "§Puzzle(", "`Level(` or `(`"),
    ]);
    assert_error("§(goals: {'A': (min: 1)})", "`map` is missing");
    assert_error(
        &edit(BARE, "(goals: {'A': (min: 1)},", "§("),
        "`goals` is missing",
    );
}

#[test]
fn a_value_of_the_wrong_kind_says_what_the_field_takes() {
    assert_errors(&[
        (
            "deadline: 40",
            "deadline: §\"40\"",
            "whole number from 1 to 10000",
        ),
        ("deadline: 40", "deadline: §4.5", "whole number"),
        ("min: 20", "min: §20.0", "`min` takes a whole number"),
        ("max: 26", "max: Some(§hot)", "`max` takes a whole number"),
        ("max: 26", "max: §1,000", "`max` takes a whole number"),
        ("(max: 6)", "§6", "a range for each letter"),
        ("(max: 6)", "§{max: 6}", "a range for each letter"),
        ("[5, 3]", "[5, §0]", "from 1 to 9"),
        ("[5, 3]", "[§10, 3]", "from 1 to 9"),
        ("[5, 3]", "§(5, 3)", "a list"),
        (
            "power: 3",
            "power: §12",
            "`power` takes a whole number from 1 to 9",
        ),
        ("row: 2", "row: §-2", "`row` takes"),
        ("\"The Pantry\"", "§Pantry", "double quotes"),
        ("\"The Pantry\"", "§'The Pantry'", "double quotes"),
        ("The Pantry", "C:§\\pantry", "write a backslash as"),
        (
            "max: 6",
            "max: 6, picture: §Dog",
            "choose from Fern, Cat, Ice",
        ),
        ("max: 6", "§\"max\": 6", "takes no quotes"),
    ]);
}

#[test]
fn keys_of_goals_are_capital_letters_given_once() {
    assert_errors(&[
        ("'I'", "§'A'", "`'A'` is given twice"),
        ("'I'", "§'i'", "write `'I'`"),
        ("'I'", "§'7'", "A to Z"),
        ("'I'", "§'Ж'", "A to Z"),
        ("'I'", "§'II'", "A to Z"),
    ]);
}

#[test]
fn goals_must_make_sense() {
    assert_errors(&[
        ("min: 20", "min: §27", "`min` of 27, above its `max` of 26"),
        (
            "goals: {'A': (min: 20, ",
            "§goals: {'Z': (min: 9), 'A': (",
            "no goal cell has a `min`",
        ),
    ]);
    assert!(read(&pantry("min: 20", "min: 26")).is_ok());
}

#[test]
fn an_unused_goal_is_a_warning() {
    assert_warning(&pantry("'I'", "§'Q': (min: 3), 'I'"), "not on the map");
}

#[test]
fn a_bad_solution_is_a_warning_and_leaves_no_par() {
    for (old, new, words) in [
        (
            "(row: 4, col: 3",
            "§(row: 4, col: 4",
            "row 4, column 4: a goal stands",
        ),
        (
            "(row: 2",
            "§(row: 0",
            "row 0, column 4: that cell is off the board",
        ),
        ("(row: 2", "§(row: 900", "off the board"),
        ("(row: 2", "§(power: 9, row: 2", "no heater of power 9"),
    ] {
        let marked = pantry(old, new);
        assert_warning(&marked, words);
        let level = read(&marked.replace(HERE, "")).unwrap().level;
        assert_eq!((level.par(), level.solution()), (None, None));
    }
    let slow = edit(
        &pantry("deadline: 40", "deadline: 5"),
        "solution",
        "§solution",
    );
    assert_warning(&slow, "does not win: time runs out at tick 5");
    let hot = edit(&pantry("max: 6", "max: 0"), "solution", "§solution");
    assert_warning(&hot, "does not win: a goal overheats");
}

#[test]
fn a_heater_entry_counts_from_one_in_any_serde_format() {
    let placed = heater(1, 3, Facing::Left, 3);
    let text = ron::to_string(&HeaterEntry::from(placed)).unwrap();
    assert_eq!(text, "(row:2,col:4,facing:Left,power:3)");
    let json = r#"{"row": 2, "col": 4, "facing": "Left", "power": 3}"#;
    assert_eq!(
        Heater::from(serde_json::from_str::<HeaterEntry>(json).unwrap()),
        placed
    );
}
