//! Slips of the keyboard: each gets its cause and its mend.

use super::*;

#[test]
fn a_missing_comma() {
    assert_errors(&[
        (
            "deadline: 40,",
            "deadline: 40§",
            "add `,` here, before `goals`",
        ),
        ("Pantry\",", "Pantry\"§", "a comma is missing"),
        ("[5, 3]", "[5§ 3]", "a comma is missing"),
        ("min: 20,", "min: 20§", "a comma is missing"),
        ("max: 26),", "max: 26)§", "a comma is missing"),
        ("Left),", "Left)§", "a comma is missing"),
        ("+\n    \",", "+\n    \"§", "a comma is missing"),
    ]);
}

#[test]
fn a_missing_bracket() {
    assert_errors(&[
        ("[5, 3]", "§[5, 3", "add the missing `]` before `deadline`"),
        (
            "(min: 20, max: 26)",
            "§(min: 20, max: 26",
            "add the missing `)` before `'I'`",
        ),
        ("(max: 6)", "§(max: 6", "add the missing `)` before `}`"),
        (
            "{'A': (min: 20, max: 26), 'I': (max: 6)}",
            "§{'A': (min: 20)",
            "missing `}` before `map`",
        ),
        (
            "(row: 2, col: 4, facing: Left)",
            "§(row: 2, col: 4, facing: Left",
            "missing `)`",
        ),
        ("Level(", "Level§", "`(` is missing after `Level`"),
        ("    ],", "    §,", "bracket missing before it"),
        ("[5, 3]", "5, 3§]", "add the `[`"),
        (
            "(row: 2, col: 4, facing: Left)",
            "§row: 2, col: 4, facing: Left)",
            "`(`",
        ),
        ("(max: 6)", "§max: 6)", "`(`"),
        ("{'A'", "§'A'", "`{`"),
        ("    ],\n)", "    ],\n)§)", "a `)` too many"),
        ("Level(", "§name: \"x\",", "`Level(`"),
    ]);
    let unfinished = edit(&pantry("    ],\n)", "    ],\n"), "Level(", "Level§(");
    assert_error(&unfinished, "`)` before the end of the file");
}

#[test]
fn other_punctuation() {
    assert_errors(&[
        ("deadline: 40", "deadline §= 40", "`name: value`"),
        (
            "deadline: 40",
            "deadline §40",
            "expected `:` after `deadline`",
        ),
        ("deadline: 40,", "deadline: 40§;", "commas"),
        ("deadline: 40,", "deadline: §,", "expected a value"),
        ("deadline: 40,", "§# a note", "a comment begins with `//`"),
        ("deadline: 40,", "§/* a note", "no closing `*/`"),
        ("40,\n    goals", "\n    §goals", "a value is missing"),
        ("max: 6", "max: 6§°", "bare number"),
    ]);
    assert_error("§", "empty");
}

#[test]
fn a_misspelt_or_wrongly_cased_name() {
    assert_errors(&[
        ("deadline", "§dealine", "did you mean `deadline`?"),
        ("goals", "§Goals", "did you mean `goals`?"),
        ("map:", "§MAP:", "did you mean `map`?"),
        ("name", "§\"name\"", "did you mean `name`?"),
        ("max: 26", "§maximum: 26", "did you mean `max`?"),
        ("col: 4", "§column: 4", "did you mean `col`?"),
        ("Left", "§left", "did you mean `Left`?"),
        ("Right", "§Rigth", "did you mean `Right`?"),
        ("Left", "§West", "choose from Up, Right, Down, Left"),
        ("Left", "§\"Left\"", "with no quotes"),
    ]);
}

#[test]
fn the_wrong_quotes() {
    assert_errors(&[
        ("'A'", "§\"A\"", "write `'A'`"),
        ("'A'", "§'A", "lacks one of its quotes"),
        ("'I'", "§I'", "lacks one of its quotes"),
        ("'A'", "§A", "write `'A'`"),
        ("'A'", "§‘A’", "straight quotes"),
        ("'A'", "'A§’", "straight quotes"),
        ("\"The Pantry\"", "§“The Pantry”", "straight quotes"),
        ("Pantry\"", "Pantry§”", "straight quotes"),
        ("\"The Pantry\"", "§\"The Pantry", "no closing quote"),
        (
            "\"Warm both ferns without melting the ice.\"",
            "§\"Warm both",
            "no closing quote",
        ),
        ("The Pantry", "The §\"Pantry\"", "inside text as `\\\"`"),
        ("\"The Pantry\"", "The §Pantry", "double quotes"),
    ]);
    assert_eq!(draft(&pantry("The Pantry", "“Cook’s”")).name, "“Cook’s”");
}

#[test]
fn the_wrong_shape_of_value() {
    assert_errors(&[("[5, 3]", "§2", "write `[5, 5]`")]);
    let listed = r#"(goals: {'A': (min: 1)}, map: §["+-+-+", "|A .|", "|. .|", "+-+-+"])"#;
    assert_error(listed, "a string can span lines");
}

#[test]
fn a_mark_that_looks_like_another() {
    assert_errors(&[
        ("| >", "| §V", "a small `v`"),
        ("| >", "| §O", "a small letter `o`"),
        ("| >", "| §0", "a small letter `o`"),
        ("| >", "| §X", "a small `x`"),
        ("| >", "| §a", "capital letters"),
        (
            "| >   .   .   A | .   . |",
            "| >   .   .  A | .   . §|",
            "1 character too short",
        ),
    ]);
}

#[test]
fn independent_errors_come_together_in_the_order_of_the_file() {
    let text = [
        ("Pantry\",", "Pantry\"§"),
        ("deadline: 40", "deadline: §0"),
        ("min: 20", "min: §30"),
        ("| .   A", "| §?   A"),
        ("| >", "| §V"),
        ("Left", "§left"),
    ];
    let text = text
        .iter()
        .fold(PANTRY.to_owned(), |text, (old, new)| edit(&text, old, new));
    let words = [
        "comma",
        "deadline",
        "above its `max`",
        "`?`",
        "no entry",
        "`Left`",
    ];
    assert_reported(Severity::Error, &text, &words);
}

#[test]
fn a_report_shows_the_line_with_a_caret_under_the_cause() {
    let report = read(&pantry("| >", "| 0")).unwrap_err();
    let expected = "\
test.ron:16:11: error: `0` cannot stand in a cell
   |
16 |         | 0   .   .   A | .   . |
   |           ^
   |
   = help: a socket is a small letter `o`";
    assert_eq!(report.to_string(), expected);
    assert!(report.coloured().contains('\u{1b}'));
    assert_eq!(
        anstream::adapter::strip_str(&report.coloured()).to_string(),
        expected
    );
}

#[test]
fn a_long_line_is_clipped_round_the_cause() {
    let padding = "온".repeat(5000);
    let report = read(&format!("(/*{padding}*/ ? /*{padding}*/)")).unwrap_err();
    let diagnostic = &report.diagnostics()[0];
    let excerpt = diagnostic.excerpt.as_ref().unwrap();
    assert_eq!(
        diagnostic.place,
        Some(Place {
            line: 1,
            column: 5007
        })
    );
    assert_eq!(&excerpt.text[excerpt.cause.clone()], "?");
    assert!(report.to_string().chars().count() < 400, "{report}");
}

#[test]
fn nothing_in_a_file_or_its_name_reaches_the_terminal_raw() {
    let hostile = "\u{1b}[2J\u{9b}31m\u{7}\u{202e}";
    for text in [
        pantry("deadline: 40", &format!("deadline: \"{hostile}\"")),
        pantry("| >", "| \u{1b}"),
        format!("{hostile}\n{ROOM}"),
    ] {
        let shown = level::read(text.as_bytes(), hostile)
            .unwrap_err()
            .to_string();
        assert!(
            !shown.contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']),
            "{shown:?}"
        );
    }
}
