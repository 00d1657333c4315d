//! The judge's format.

use warmfront::rules::{Band, Edge, Letter, Pos};

use super::*;
use crate::rooms::board;

fn room(old: &str, new: &str) -> String {
    edit(ROOM, old, new)
}

#[test]
fn it_is_a_level_with_a_minimum_and_nothing_to_place() {
    let draft = draft(ROOM);
    let walls = [Edge::Below(Pos::new(0, 2)), Edge::RightOf(Pos::new(2, 2))];
    assert_eq!(draft.board, board(&[">..v", ".A.<", ".^.."], &walls));
    assert_eq!(draft.goal(Letter::A).band, Band { min: 30, max: None });
    assert_eq!(
        (draft.deadline, draft.heaters.len(), draft.solution),
        (100, 0, None)
    );
}

#[test]
fn each_error_points_at_its_number() {
    for (old, new, words) in [
        ("3 4 30", "§1 4 30", "rows, must be from 2 to 256"),
        ("3 4 30", "3 §257 30", "columns, must be from 2 to 256"),
        (
            "3 4 30",
            "3 4 §0",
            "K, the goal temperature, must be from 1 to 1000000",
        ),
        ("3 4 30", "3 4 §1000001", "must be from 1 to 1000000"),
        ("3 4 30", "3 4 §3.5", "must be a whole number"),
        ("0 5 0 2", "0 5 §6 2", "row 2, column 3 must be from 0 to 5"),
        ("0 5 0 2", "0 5 §-1 2", "must be from 0 to 5"),
        ("0 5 0 2", "0 5 §O 2", "must be a whole number"),
        (
            "2 3 0",
            "§4 3 0",
            "the row of wall 1 of 2 must be from 1 to 3",
        ),
        (
            "2 3 0",
            "2 §0 0",
            "the column of wall 1 of 2 must be from 1 to 4",
        ),
        (
            "3 3 1",
            "3 3 §2",
            "t, the side of wall 2 of 2, must be from 0 to 1",
        ),
        (
            "3 3 1",
            "3 3§",
            "ends early: t, the side of wall 2 of 2, is missing",
        ),
        (
            "\n2\n2 3 0\n3 3 1",
            "§",
            "W, the number of walls, is missing",
        ),
        ("3 3 1", "3 3 1 §7", "left over"),
        ("3 3 1", "3 3 1\n§7\n7", "left over"),
        ("3 3 1", "3 3 1\n§six", "left over"),
        ("0 0\n2\n2 3 0\n3 3 1", "0 0 0\n§0", "left over"),
    ] {
        assert_error(&room(old, new), words);
    }
    let two = room("0 5 0 2", "§7 5 §8 2");
    assert_reported(Severity::Error, &two, &["column 1", "column 3"]);
}

#[test]
fn a_title_is_named() {
    for title in [
        "Example 1",
        "# input",
        "// Level (a)",
        "예제 입력 1",
        "-----",
        "Heat map: one",
    ] {
        assert_error(&format!("§{title}\n{ROOM}"), "title");
    }
    assert_error(&format!("12 §warm rooms\n{ROOM}"), "title");
}

#[test]
fn spare_walls_are_warned_of_and_change_nothing() {
    for (wall, words) in [
        ("2 3 0", "given twice"),
        ("1 2 0", "frame"),
        ("2 4 1", "frame"),
    ] {
        let marked = room("\n2\n2 3 0", &format!("\n3\n2 3 0\n§{wall}"));
        assert_warning(&marked, words);
        assert_eq!(draft(&marked.replace(HERE, "")), draft(ROOM));
    }
}

#[test]
fn a_room_with_no_heater_is_warned_of() {
    assert_warning("2 2 1\n§0 5\n0 0\n0", "no heater");
}

#[test]
fn a_room_with_no_goal_is_warned_of() {
    assert_warning("2 3 5\n§1 0 0\n0 0 0\n0", "no goal cell");
}

#[test]
fn an_answer_beneath_the_case_is_warned_of_and_changes_nothing() {
    for beneath in ["§6", "\n  §101 \n\n"] {
        let marked = format!("{ROOM}{beneath}");
        assert_warning(&marked, "is taken for the case's answer");
        assert_eq!(draft(&marked.replace(HERE, "")), draft(ROOM));
    }
}

#[test]
fn the_other_layout_is_named() {
    let grid = "0 0 1\n4 0 0\n0 0 0\n";
    for (walls, rest) in [
        (0, ""),
        (1, "2 2 0\n"),
        (1, "2 2 0\n\n7\n"),
        (3, "2 2 0\n2 3 1\n3 3 1"),
    ] {
        let words = format!(
            "an N × N grid (3 × 3), then M walls ({walls}) with no count; a classic file has"
        );
        assert_error(&format!("\n§3 {walls} 5\n{grid}{rest}"), &words);
    }
    // These numbers are a classic file too, of 4 × 3 cells and four walls.
    let both = "§4 3 1\n1 5 0 0\n0 0 0 0\n0 0 0 0\n4 2 1 0\n2 2 0\n3 1 0\n3 2 0";
    assert_warning(both, "other layout");
    assert_error("2 2 1\n1 5\n0 0\n2\n2 1 0§", "ends early");
}

#[test]
fn a_blocked_heater_runs_and_opens_as_a_draft_but_is_not_version_1() {
    for (marked, words, wind) in [
        (
            "2 2 1\n§1 5\n0 0\n1\n1 1 1",
            "row 1, column 1 faces a wall",
            [0, 5, 0, 0],
        ),
        (
            "2 2 1\n§2 5\n0 0\n0",
            "row 1, column 1 faces the board's edge",
            [0; 4],
        ),
    ] {
        assert_warning(marked, words);
        let text = marked.replace(HERE, "");
        let level = read(&text).unwrap().level;
        assert_eq!(level.puzzle().wind(&[]), wind);
        let unwritten = level::to_ron_checked(level.draft()).unwrap_err();
        assert!(unwritten.to_string().contains(words), "{unwritten}");
        assert_eq!(level::share::encode(&level), Err(unwritten));
        assert_eq!(
            &level::read_draft(text.as_bytes(), "test.txt")
                .unwrap()
                .draft,
            level.draft()
        );
    }
}
