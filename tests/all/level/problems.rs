//! Drafts that are not levels yet.

use warmfront::level::{Field, Level, Problem};
use warmfront::rules::{Letter, Pos};

use super::*;

fn lenient(text: &str) -> Draft {
    level::read_draft(text.as_bytes(), "test.ron")
        .unwrap()
        .draft
}

#[test]
fn a_sound_draft_is_a_level() {
    assert_eq!(draft(PANTRY).problems(), []);
    assert_eq!(Level::new(draft(PANTRY)), Ok(read(PANTRY).unwrap().level));
}

#[test]
fn each_problem_names_its_field_and_its_cell() {
    let cell = |row, col| Some(Pos::new(row, col));
    for (old, new, severity, field, at) in [
        ("min: 20", "min: 30", Severity::Error, Field::Goals, None),
        ("min: 20", "min: 0", Severity::Error, Field::Goals, None),
        (
            "deadline: 40",
            "deadline: 0",
            Severity::Error,
            Field::Deadline,
            None,
        ),
        ("| >", "| <", Severity::Error, Field::Map, cell(3, 0)),
        ("| >", "| Q", Severity::Error, Field::Map, cell(3, 0)),
        ("'I'", "'Q': (), 'I'", Severity::Warning, Field::Goals, None),
        (
            "row: 2, col: 4",
            "row: 2, col: 5",
            Severity::Warning,
            Field::Solution,
            cell(1, 4),
        ),
        (
            "deadline: 40",
            "deadline: 2",
            Severity::Warning,
            Field::Solution,
            None,
        ),
    ] {
        let draft = lenient(&pantry(old, new));
        let problems = draft.problems();
        let found: Vec<_> = problems
            .iter()
            .map(|p| (p.severity(), p.field(), p.cell()))
            .collect();
        assert_eq!(found, [(severity, field, at)], "{new}");
        let refused = Level::new(draft)
            .err()
            .map(|invalid| invalid.problems().to_vec());
        assert_eq!(refused, (severity == Severity::Error).then_some(problems));
    }
}

#[test]
fn a_letter_with_no_entry_is_one_problem_however_many_cells_it_has() {
    let problems = lenient(&pantry("'A': (min: 20, max: 26), ", "")).problems();
    assert_eq!(
        problems,
        [Problem::UndefinedLetter {
            letter: Letter::A,
            pos: Pos::new(1, 1)
        }]
    );
}

#[test]
fn a_classic_file_with_nothing_to_warm_opens_as_a_draft() {
    for text in ["2 2 9 1 0 0 0 0", "2 2 0 1 5 0 0 0"] {
        assert!(lenient(text).problems().contains(&Problem::NothingToWarm));
    }
}

#[test]
fn what_a_draft_cannot_hold_is_still_refused() {
    for (old, new) in [("| >", "| ?"), ("deadline", "dedline"), ("[5, 3]", "[5 3]")] {
        let text = pantry(old, new);
        let refused = level::read_draft(text.as_bytes(), "test.ron").unwrap_err();
        assert_eq!(refused, read(&text).unwrap_err());
    }
}
