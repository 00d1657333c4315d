//! Each limit, from just inside it and from just past it.

use std::io;

use warmfront::level::limits;

use super::*;

fn open_room(rows: usize, cols: usize) -> String {
    let frame = format!("+{}\n", "-+".repeat(cols));
    let row = format!("|A{}|\n", " A".repeat(cols - 1));
    format!(
        "(goals: {{'A': (min: 1)}}, map: \"\n{frame}{}{frame}\")",
        row.repeat(rows)
    )
}

#[test]
fn numbers_and_texts() {
    let text = |chars: usize| format!("\"{}\"", "온".repeat(chars));
    let brief = "\"Warm both ferns without melting the ice.\"";
    for (old, label, inside, past, words) in [
        (
            "deadline: 40",
            "deadline: ",
            "1".into(),
            "0".into(),
            "from 1 to 10000",
        ),
        (
            "deadline: 40",
            "deadline: ",
            "10000".into(),
            "10001".into(),
            "from 1 to 10000",
        ),
        (
            "min: 20, max: 26",
            "min: ",
            "1000000".into(),
            "1000001".into(),
            "0 to 1000000",
        ),
        ("max: 6", "min: ", "0".into(), "-1".into(), "0 to 1000000"),
        (
            "max: 26",
            "max: ",
            "1000000".into(),
            "1000001".into(),
            "0 to 1000000",
        ),
        (
            "max: 6",
            "max: ",
            "0".into(),
            "9".repeat(40),
            "0 to 1000000",
        ),
        (
            "\"The Pantry\"",
            "",
            text(200),
            text(201),
            "201 characters long",
        ),
        (brief, "", text(2000), text(2001), "the limit is 2000"),
        (
            "deadline: 40",
            "hint: ",
            text(2000),
            text(2001),
            "the hint is 2001",
        ),
    ] {
        assert!(
            read(&pantry(old, &format!("{label}{inside}"))).is_ok(),
            "{label}{inside}"
        );
        assert_error(&pantry(old, &format!("{label}§{past}")), words);
    }
}

#[test]
fn heaters() {
    let sixteen = format!("[{}3", "5, ".repeat(15));
    assert_eq!(draft(&pantry("[5, 3", &sixteen)).heaters.len(), 16);
    assert_error(
        &pantry("[5, 3", &format!("{sixteen}, §1")),
        "17 heaters, but the limit is 16",
    );
}

#[test]
fn rows_and_columns() {
    assert_eq!(draft(&open_room(256, 256)).board.size().area(), 65_536);
    assert_eq!(draft(&open_room(2, 2)).board.size().area(), 4);
    assert_error(&edit(&open_room(1, 2), "map", "§map"), "1 × 2");
    assert_error(&edit(&open_room(2, 1), "map", "§map"), "2 × 1");
    assert_error(
        &edit(&open_room(2, 257), "+\n", "§+\n"),
        "more columns than the limit of 256",
    );
    assert_error(
        &edit(&open_room(257, 2), "|A A|\n+", "§|A A|\n+"),
        "more rows than the limit",
    );
}

#[test]
fn a_stem_too_long_to_be_a_name_is_cut() {
    let level = level::read(ROOM.as_bytes(), &"온".repeat(250))
        .unwrap()
        .level;
    assert_eq!(level.draft().name, "온".repeat(200));
}

#[test]
fn the_size_of_a_file() {
    let full = PANTRY.to_owned() + &" ".repeat(limits::FILE_BYTES - PANTRY.len());
    assert_eq!(draft(&full), draft(PANTRY));
    assert_error(&format!("§{full} "), "larger than the limit of 4 MiB");

    let endless = level::read_bytes(io::repeat(b'7'), "stream").unwrap();
    assert_eq!(endless.len(), limits::FILE_BYTES + 1);
}

#[test]
fn nesting_and_bulk() {
    assert_error(
        &format!("(name: {}§{}", "[".repeat(15), "[".repeat(99_999)),
        "nest deeper",
    );
    let bulk = read(&pantry("[5, 3]", &format!("[{}]", "5,".repeat(99_999)))).unwrap_err();
    assert!(
        bulk.to_string().contains("more values than the limit"),
        "{bulk}"
    );
    assert_error("2 §4000000000 1", "from 2 to 256");
    assert_error(
        "2 2 1 1 5 0 0 4000000000§",
        "wall 1 of 4000000000 is missing",
    );
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    let walls = format!("2 2 1 1 5 0 0 50 {}", "1 1 0 ".repeat(50));
    let warnings = read(&walls).unwrap().warnings;
    assert_eq!(
        (warnings.diagnostics().len(), warnings.left_out()),
        (20, 30)
    );
    assert!(warnings.to_string().ends_with("… and 30 more in test.ron"));
    assert_error(&format!("{walls}§9"), "left over");
}
