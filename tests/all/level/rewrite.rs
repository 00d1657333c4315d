//! Changing a file and leaving the rest of it as it was typed.

use warmfront::level::GoalSpec;
use warmfront::rules::{Band, Facing, Letter, Pos, Tile};

use super::saved_files::savings;
use super::*;
use crate::rooms::heater;

const TYPED: &str = r#"// A heading.
(
    heaters: [ 5,3 ],   // two
    goals: {
        // The fern.
        'A': (min: 0xA /* ten */),
        'I': (max: Some(6)), // the ice
    },
    map: r"
      +-+-+-+
      |. A .|
      |. . I|
      +-+-+-+", // narrow
    solution: [
        (col: 1, row: 1, facing: Right), // straight on
    ],
    brief: "Brr."
)
"#;

fn rewritten(text: &str, change: impl Fn(&mut Draft)) -> String {
    let mut draft = draft(text);
    change(&mut draft);
    String::from_utf8(level::rewrite(text.as_bytes(), "test.ron", &draft).unwrap()).unwrap()
}

/// Holds `change` to turning `old` into `new`, and touching no other byte.
#[track_caller]
fn assert_edit(change: impl Fn(&mut Draft), old: &str, new: &str) {
    assert_eq!(rewritten(TYPED, change), edit(TYPED, old, new));
}

fn ice() -> Letter {
    Letter::new('I').unwrap()
}

#[test]
fn a_changed_value_is_replaced_where_it_stands() {
    assert_edit(|draft| draft.brief = "A \"b\"".into(), "Brr.", r#"A \"b\""#);
    assert_edit(|draft| draft.heaters.swap(0, 1), "5,3", "3,5");
    assert_edit(
        |draft| draft.goals.get_mut(&ice()).unwrap().band.max = Some(9),
        "(6)",
        "(9)",
    );
    assert_edit(
        |draft| draft.solution = Some(vec![heater(1, 0, Facing::Right, 3)]),
        "row: 1, facing: Right",
        "row: 2, facing: Right, power: 3",
    );
}

#[test]
fn a_field_is_found_under_its_raw_name() {
    let text = pantry("deadline", "r#deadline");
    let changed = rewritten(&text, |draft| draft.deadline = 41);
    assert_eq!(changed, edit(&text, "40", "41"));
}

#[test]
fn a_changed_map_is_drawn_wide() {
    let narrow = &TYPED[TYPED.find("r\"\n").unwrap()..TYPED.find(", // narrow").unwrap()];
    let wide = "\"
        +---+---+---+
        | o   A   . |
        | .   .   I |
        +---+---+---+
    \"";
    assert_edit(
        |draft| draft.board.set_tile(Pos::new(0, 0), Tile::Socket),
        narrow,
        wide,
    );
}

#[test]
fn a_new_member_goes_on_its_own_line_after_its_neighbours_comment() {
    assert_edit(
        |draft| draft.deadline = 9,
        "// two\n",
        "// two\n    deadline: 9,\n",
    );
    assert_edit(
        |draft| draft.name = "N".into(),
        "\n(\n",
        "\n(\n    name: \"N\",\n",
    );
    assert_edit(
        |draft| draft.hint = "H".into(),
        "\"Brr.\"",
        "\"Brr.\",\n    hint: \"H\"",
    );
    assert_edit(
        |draft| {
            draft
                .solution
                .as_mut()
                .unwrap()
                .push(heater(1, 0, Facing::Up, 3))
        },
        "straight on\n",
        "straight on\n        (row: 2, col: 1, facing: Up, power: 3),\n",
    );
    let spec = GoalSpec::new(Band { min: 4, max: None });
    assert_edit(
        |draft| _ = draft.goals.insert(Letter::new('B').unwrap(), spec),
        "ten */),\n",
        "ten */),\n        'B': (min: 4),\n",
    );
}

#[test]
fn a_removed_member_leaves_its_comments() {
    assert_edit(|draft| draft.brief.clear(), "    brief: \"Brr.\"\n", "");
    assert_edit(
        |draft| _ = draft.goals.remove(&ice()),
        "'I': (max: Some(6)), ",
        "",
    );
    assert_edit(|draft| _ = draft.heaters.pop(), "5,3", "5");
    let solution = &TYPED[TYPED.find("solution").unwrap()..TYPED.find("\n    brief").unwrap()];
    assert_edit(|draft| draft.solution = None, solution, "// straight on");
}

#[test]
fn a_file_on_one_line_stays_on_one_line() {
    let text = r#"(goals:{'A':(min:1)},map:"+-+-+\n|> A|\n|. .|\n+-+-+")"#;
    let expected = edit(text, "\")", "\", solution: [])");
    assert_eq!(
        rewritten(text, |draft| draft.solution = Some(Vec::new())),
        expected
    );
}

#[test]
fn new_lines_follow_the_files_encoding_line_ends_and_indentation() {
    let solution = &PANTRY[PANTRY.find("    solution").unwrap()..PANTRY.rfind(')').unwrap()];
    for (without, with) in savings(&pantry(solution, ""))
        .into_iter()
        .zip(savings(PANTRY))
    {
        assert_eq!(
            level::rewrite(&without, "test.ron", &draft(PANTRY)).unwrap(),
            with
        );
    }
}

#[test]
fn only_a_readable_ron_file_is_rewritten() {
    for (text, words) in [(ROOM, "not a RON file"), ("(name: ", "expected a value")] {
        let report = level::rewrite(text.as_bytes(), "test.ron", &draft(PANTRY)).unwrap_err();
        assert!(report.to_string().contains(words), "{report}");
    }
}
