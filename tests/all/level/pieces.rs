//! Screens, coolers, thermostats, doors and holding in files and codes.

use warmfront::level::{Theme, share};
use warmfront::rules::{Border, Digit, Edge, Effect, Facing, Kind, Piece, Pos, Power, Setting};

use super::*;

const CUPBOARD: &str = r#"Level(
    heaters: [6],
    coolers: [3],
    screens: 1,
    hold: 3,
    deadline: 30,
    thermostats: {'1': (at: 10, does: Open, latch: true), '2': (at: 40, does: Cut)},
    fixed: [(row: 3, col: 1, facing: Up, power: 2, piece: Cooler)],
    goals: {'A': (min: 8)},
    map: "
        +---+---+---+---+---+
        | .   . : 1 | o   # |
        | .   o   . 1 .   A |
        +   +...+   +-1-+---+
        | x   .   2   .   . |
        +---+---+---+---+---+
    ",
    solution: [
        (row: 3, col: 2, facing: Up, piece: Screen), // Under the heater.
        (row: 2, col: 2, facing: Right, power: 6),
    ],
)"#;

#[track_caller]
fn cupboard(old: &str, new: &str) -> String {
    edit(CUPBOARD, old, new)
}

#[test]
fn every_new_field_and_mark_is_read() {
    let loaded = read(CUPBOARD).unwrap();
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    let draft = loaded.level.draft();
    let power = |power| Power::new(power).unwrap();
    assert_eq!(
        (&draft.coolers[..], draft.screens, draft.hold),
        (&[power(3)][..], 1, 3)
    );
    let (at, does, latch) = (10, Effect::Open, true);
    assert_eq!(draft.thermostats[&Digit::ONE], Setting { at, does, latch });
    assert_eq!(
        draft.fixed.pieces(),
        [Kind::Cooler(power(2)).at(Pos::new(2, 0), Facing::Up)]
    );
    let not_walls = draft.board.borders().filter(|it| it.1 != Border::Wall);
    assert_eq!(
        not_walls.collect::<Vec<_>>(),
        [
            (Edge::RightOf(Pos::new(0, 1)), Border::Rail),
            (Edge::RightOf(Pos::new(1, 2)), Border::Door(Digit::ONE)),
            (Edge::Below(Pos::new(1, 1)), Border::Rail),
            (Edge::Below(Pos::new(1, 3)), Border::Door(Digit::ONE)),
        ]
    );
    let solution = loaded.level.par_placement().unwrap();
    assert_eq!(
        solution.pieces()[0],
        Piece::Screen(Edge::Below(Pos::new(1, 1)))
    );
    assert_eq!(loaded.level.par().unwrap().heaters, 2);
}

#[test]
fn a_narrow_map_has_doors_and_rails_too() {
    let level = |map| {
        draft(&format!(
            "(screens: 1, thermostats: {{'1': (at: 1, does: Shut)}}, goals: {{'A': (min: 1)}}, map: \"{map}\")"
        ))
    };
    assert_eq!(
        level("+-+-+\n|1:.|\n+1+.+\n|.1A|\n+-+-+"),
        level("+----+---+\n| 1  : . |\n+1---+...+\n|  . 1 A |\n+----+---+")
    );
}

#[test]
fn each_error_has_its_place_and_its_mend() {
    for (old, new, words) in [
        ("x   .   2", "x   §3   2", "add `'3': (at: 10, does: Open)`"),
        (
            "x   .   2",
            "x   §1   2",
            "stands on two cells: row 1, column 3 and row 3, column 2; give one",
        ),
        ("+-1-+", "+-§4-+", "stands on no cell; put a `4` on"),
        ("+-1-+", "+-§2-+", "does `Cut` and works no door; make it"),
        (
            "o   # |",
            "o §1 # |",
            "door right of row 1, column 4 is beside a solid cell; move it",
        ),
        (
            "o   # |",
            "o §: # |",
            "rail right of row 1, column 4 is beside a solid",
        ),
        (
            "| x ",
            "§1 x ",
            "a door cannot be on the frame; the frame is all wall",
        ),
        ("A |", "A §:", "a rail cannot be on the frame"),
        (
            "+---+---+---+---+---+",
            "+---+-§1-+---+---+---+",
            "a door cannot be on the frame",
        ),
        (
            "---+\n    \"",
            "§...+\n    \"",
            "a rail cannot be on the frame",
        ),
        (
            "+-1-+",
            "+§ 1 +",
            "door is only partly drawn; a door is one digit",
        ),
        ("+-1-+", "+1§1-+", "door is only partly drawn"),
        (
            "+...+",
            "+.§ .+",
            "rail is only partly drawn; a rail is all dots",
        ),
        ("+-1-+", "+-§0-+", "a door is `-1-`"),
        (
            "(row: 3, col: 1, facing: Up",
            "§(row: 3, col: 1, facing: Down",
            "a cooler cannot face the board's edge; a fixed piece",
        ),
        (
            "(row: 3, col: 1, facing: Up",
            "§(row: 3, col: 4, facing: Up",
            "a cooler cannot face a door",
        ),
        (
            "(row: 3, col: 1, facing: Up",
            "§(row: 2, col: 2, facing: Up",
            "that cell is a socket",
        ),
        (
            "(row: 3, col: 1, facing: Up",
            "§(row: 3, col: 3, facing: Up",
            "a thermostat stands on that cell",
        ),
        (
            "(row: 3, col: 1, facing: Up",
            "§(row: 0, col: 1, facing: Up",
            "at row 0, column 1: that cell is off the board",
        ),
        (
            "Cooler)]",
            "Cooler), §(row: 3, col: 1, facing: Right)]",
            "a fixed cooler stands on that cell",
        ),
        (
            "(row: 3, col: 1, facing: Up, power: 2, piece: Cooler",
            "§(row: 3, col: 1, facing: Up, piece: Screen",
            "cannot be fixed; draw a wall",
        ),
        (
            "piece: Screen",
            "piece: Screen, §power: 5",
            "a screen has no power; delete `power`",
        ),
        (
            "piece: Screen",
            "§power: 2, piece: Screen",
            "a screen has no power",
        ),
        ("piece: Screen", "piece: §Scren", "did you mean `Screen`?"),
        (
            "screens: 1",
            "screens: §15",
            "offers 17 heaters, coolers and screens, but the limit is 16; offer 1 fewer",
        ),
        ("screens: 1", "screens: §[1]", "a whole number from 0 to 16"),
        (
            "coolers: [3]",
            "coolers: [§10]",
            "a power from 1 to 9 for each cooler",
        ),
        (
            "hold: 3",
            "hold: §31",
            "from 1 to the deadline, which is 30; shorten",
        ),
        ("hold: 3", "hold: §0", "leave `hold` out"),
        ("at: 10", "at: §0", "`at` must be from 1 to 1000000"),
        ("at: 10", "at: §1000001", "`at` must be from 1 to 1000000"),
        ("does: Cut", "does: §cut", "did you mean `Cut`?"),
        ("latch: true", "latch: §yes", "`true` or `false`"),
        (
            "(at: 40, does: Cut)",
            "§(at: 40)",
            "the field `does` is missing",
        ),
        (
            "'2': (at",
            "§2: (at",
            "one digit, 1 to 9, in single quotes, not `2`; write `'2'`",
        ),
        ("'2': (at", "§'B': (at", "one digit, 1 to 9"),
        ("'2': (at", "§'1': (at", "given twice"),
        ("hold: 3", "theme: §Kitchin", "did you mean `Kitchen`?"),
    ] {
        assert_error(&cupboard(old, new), words);
    }
    let blocked = cupboard("o   . 1 .", "o   §> 1 .");
    assert_error(&blocked, "fixed heater at row 2, column 3 faces a door");
}

#[test]
fn each_warning_has_its_place_and_its_mend() {
    let unsolved = &(CUPBOARD.split("    solution").next().unwrap().to_owned() + ")");
    let warns = |text: &str, words| assert_warning(text, words);
    warns(
        &cupboard("Cut)}", "Cut), §'5': (at: 3, does: Open)}"),
        "is not on the map; put a `5`",
    );
    warns(
        &cupboard("does: Cut", "does: §Shut"),
        "does `Shut`, but has no door; draw one",
    );
    let no_screens = edit(unsolved, "screens: 1,", "");
    warns(
        &edit(&no_screens, ". : 1", ". §: 1"),
        "offers no screens; add `screens: 1`",
    );
    let faced = edit(unsolved, "row: 3, col: 1", "row: 3, col: 2");
    warns(&edit(&faced, "+...+", "+§...+"), "a fixed piece faces it");
    for (new, words) in [
        (
            "§(row: 1, col: 1, facing: Up, piece: Screen)",
            "upper side of row 1, column 1: that side is the outer wall",
        ),
        (
            "§(row: 1, col: 1, facing: Down, piece: Screen)",
            "on rails only",
        ),
        (
            "§(row: 1, col: 4, facing: Down, power: 4, piece: Cooler)",
            "no cooler of power 4",
        ),
    ] {
        warns(
            &cupboard("(row: 3, col: 2, facing: Up, piece: Screen)", new),
            words,
        );
    }
    let facing_it = cupboard(
        "(row: 2, col: 2, facing: Right",
        "§(row: 2, col: 2, facing: Down",
    );
    warns(&facing_it, "a heater cannot face a screen");
}

#[test]
fn a_rewrite_keeps_a_screens_other_name_until_it_moves() {
    let rewritten = |new: &Draft| {
        String::from_utf8(level::rewrite(CUPBOARD.as_bytes(), "test.ron", new).unwrap()).unwrap()
    };
    let mut new = draft(CUPBOARD);
    new.hold = 4;
    assert_eq!(rewritten(&new), cupboard("hold: 3", "hold: 4"));
    let moved = cupboard("row: 3, col: 2, facing: Up", "row: 1, col: 2, facing: Down");
    assert_eq!(rewritten(&draft(&moved)), moved);
}

#[test]
fn a_code_is_of_the_second_version_only_if_it_must_be() {
    let code = |draft: &Draft| share::encode_draft(draft).unwrap();
    let plain = draft(PANTRY);
    let spelt_out = pantry(
        "deadline",
        "coolers: [], screens: 0, hold: 1, thermostats: {}, fixed: [], deadline",
    );
    assert!(code(&plain).starts_with("WF1-"));
    assert_eq!(code(&draft(&spelt_out)), code(&plain));
    let changes: [fn(&mut Draft); 7] = [
        |it| it.theme = Some(Theme::Cottage),
        |it| it.coolers.push(Power::MAX),
        |it| it.screens = 1,
        |it| it.hold = 2,
        |it| {
            it.fixed
                .push(Kind::Heater(Power::CLASSIC).at(Pos::new(0, 0), Facing::Right))
        },
        |it| {
            it.board
                .set_border(Edge::Below(Pos::new(0, 0)), Some(Border::Rail))
        },
        |it| {
            it.set_decoy(Some(
                &[Piece::Screen(Edge::Below(Pos::new(0, 0)))]
                    .into_iter()
                    .collect(),
            ))
        },
    ];
    for change in changes {
        let mut changed = plain.clone();
        change(&mut changed);
        assert!(code(&changed).starts_with("WF2-"));
        assert_eq!(share::decode(&code(&changed)).unwrap().draft(), &changed);
    }
}

#[test]
fn a_code_of_the_second_version_stays_as_it_is() {
    let code = "WF2-JcqxDYAwEEPRb4dEKBUT0NDQwgasgsQEZAjGYFQOeI0l2107zgYqo7YeUoZdCcFlphheJTLJXipaZyODJSrh1sBHUTn7_z98XmLp";
    assert_eq!(share::encode_draft(&draft(CUPBOARD)).unwrap(), code);
    assert_eq!(share::decode(code).unwrap().draft(), &draft(CUPBOARD));
}
