//! The drawing of the board.

use warmfront::rules::{Edge, Pos};

use super::*;
use crate::rooms::board;

/// A level with this map, which may use the letter A.
fn with_map(map: &str) -> String {
    format!("(goals: {{'A': (min: 1)}}, map: \"\n{map}\n\")")
}

#[test]
fn marks_and_walls_are_where_they_are_drawn() {
    let below = [(0, 1), (2, 2), (2, 3)].map(|(row, col)| Edge::Below(Pos::new(row, col)));
    let right = [(0, 3), (3, 3)].map(|(row, col)| Edge::RightOf(Pos::new(row, col)));
    let rows = [".....#", ".A..I.", "......", ">..A.."];
    assert_eq!(
        draft(PANTRY).board,
        board(&rows, &[&below[..], &right].concat())
    );

    let every_mark = with_map("+-+-+-+-+-+\n|v o x # A|\n|^ > . < .|\n+-+-+-+-+-+");
    assert_eq!(draft(&every_mark).board, board(&["vox#A", "^>.<."], &[]));
}

#[test]
fn posts_fix_the_columns_and_mean_nothing_else() {
    let walls = [Edge::RightOf(Pos::new(0, 0)), Edge::Below(Pos::new(0, 1))];
    for map in [
        "+-+-+-+\n|A|. .|\n+ +-+ +\n|. . .|\n+ + + +\n|. . .|\n+-+-+-+",
        "+--+----+-+\n| A|.    .|\n+  |----- +\n|.     . .|\n|.    .  .|\n+-- ----|-+",
        "\n  +-+-+-+ \n\n\t|A|. .|\t\n+  -  +\n|. . .|\n|. . .|\n+-----+\n\n",
        "+-+-+-+\\n|A|. .|\\n+ +-+ +\\n|. . .|\\n|. . .|\\n+-+-+-+",
    ] {
        assert_eq!(
            draft(&with_map(map)).board,
            board(&["A..", "...", "..."], &walls),
            "{map}"
        );
    }
}

#[test]
fn anything_else_in_a_cell_is_an_error() {
    let row = "| .   A   .   .   I   . |";
    assert_errors(&[
        (
            row,
            "| §?   A   .   .   I   . |",
            "`?` cannot stand in a cell",
        ),
        (row, "| §온   A   .   .   I   . |", "U+C628"),
        (
            row,
            "| §    A   .   .   I   . |",
            "row 2, column 1 has no mark",
        ),
        (row, "| .§.  A   .   .   I   . |", "more than one mark"),
        (row, "| .§|  A   .   .   I   . |", "goes under a `+`"),
        (
            row,
            "| . §. A   .   .   I   . |",
            "`.` cannot stand under a post",
        ),
        (row, "| .§\tA   .   .   I   . |", "a tab"),
        (
            row,
            "| §B   A   .   .   I   . |",
            "B is on the map but has no entry",
        ),
    ]);
}

#[test]
fn a_wall_is_all_dashes_or_all_spaces() {
    let walls = "+   +---+   +   +   +   +";
    assert_errors(&[
        (walls, "+   +-§ -+   +   +   +   +", "only partly drawn"),
        (
            walls,
            "+   +§===+   +   +   +   +",
            "`=` cannot stand in a line of walls",
        ),
        (
            walls,
            "+   +---§*   +   +   +   +",
            "`*` cannot stand under a post",
        ),
        (
            walls,
            "+   +---+   +   +   +   +\n§+   +   +   +   +   +   +",
            "no row between",
        ),
    ]);
}

#[test]
fn the_frame_is_closed_and_every_line_is_as_wide_as_the_first() {
    for (map, words) in [
        ("+-+§ +\n|A .|\n|. .|\n+-+-+", "in the top of the frame"),
        ("+-+§-\n|A .|\n|. .|\n+-+-+", "must end with `+`"),
        ("+-+§+\n|A .|\n|. .|\n+-+-+", "no `-` between"),
        ("§|A .|\n|. .|\n+-+-+", "the top of the frame"),
        ("+-+-+\n|A .|\n§|. .|", "open below"),
        ("+-+-+\n|A .|\n|. .|\n+-+§ +", "open at the bottom"),
        ("+-+-+\n|A .|\n §. .|\n+-+-+", "a row begins with `|`"),
        ("+-+-+\n|A .|\n|. .§.\n+-+-+", "open on the right"),
        ("+-+-+\n|A .|\n|. §.\n+-+-+", "1 character too short"),
        ("+-+-+\n|A .|\n|. . §.|\n+-+-+", "2 characters too long"),
        ("+-+-+\n§+ + +\n|A .|\n|. .|\n+-+-+", "no row between"),
        ("+-+-+\n|A .|\n|. .|\n+ + +\n§+-+-+", "no row between"),
        ("§+-+-+\n+-+-+", "no rows"),
    ] {
        assert_error(&with_map(map), words);
    }
    assert_error("(goals: {}, map: \"§\")", "the map is empty");
}

#[test]
fn a_fixed_heater_must_face_open_floor() {
    let row = "| .   .   .   . | .   # |";
    assert_errors(&[
        (
            row,
            "| .   .   .   §> | .   # |",
            "row 1, column 4 faces a wall",
        ),
        (row, "| .   .   .   . | §>   # |", "faces a solid cell"),
        (row, "| §^   .   .   . | .   # |", "faces the board's edge"),
    ]);
}

#[test]
fn columns_count_characters_of_the_file_through_escapes() {
    let start = "(name: \"온풍기\", goals: {'A': (min: 1)}, map: ";
    for map in [
        r#""+-+-+\n|\u{41}\x20.|\n\u{a0}|. §?|\n+-+-+")"#,
        "\"+-+-+\\n|A \\\n   .|\n|. §?|\n+-+-+\")",
        "r#\"+-+-+\n|A .|\n|. §\\|\n+-+-+\"#)",
    ] {
        assert_error(&format!("{start}{map}"), "cannot stand in a cell");
    }
}
