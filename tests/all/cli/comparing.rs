//! `run --trace` and `run --compare`.

use serde_json::{Value, json};

use crate::level::edit;
use crate::program::*;

/// The manual's worked tick. It is won at tick 2.
const CORNER: &str = "2 3 3\n1 0 0\n0 0 5\n0\n";
const FIRST_TICK: &str = "0 5 4\n0 0 4\n\n1 3 4\n0 2 3\n\n0 2 3\n0 1 2\n";

fn compare(flags: &[&str], boards: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    std::fs::write(&path, boards).unwrap();
    warmfront(
        &[&["run", "-", "--compare", path.to_str().unwrap()], flags].concat(),
        CORNER,
    )
}

#[test]
fn a_trace_has_each_phase_of_each_tick() {
    let text = warmfront(&["run", "-", "--trace"], CORNER).done();
    assert!(
        text.starts_with("tick 1, spread\n 0  5  4\n 0  0  4\n\ntick 1, mix\n"),
        "{text}"
    );
    assert!(text.ends_with(&warmfront(&["run", "-"], CORNER).done()));
    assert_eq!(
        compare(&["--trace"], text).done(),
        "no difference in 6 boards, up to tick 2\n"
    );

    let text = warmfront(&["run", "-", "--trace", "--json", "--ticks", "1"], CORNER).done();
    let run: Value = serde_json::from_str(&text).unwrap();
    let tick = json!({"tick": 1, "spread": [[0, 5, 4], [0, 0, 4]], "mix": [[1, 3, 4], [0, 2, 3]], "cool": [[0, 2, 3], [0, 1, 2]]});
    assert_eq!(
        (&run["trace"], &run["outcome"]),
        (&json!([tick]), &json!("running"))
    );
}

#[test]
fn the_first_difference_is_named_with_its_ledger() {
    let ran = compare(&["--trace"], edit(FIRST_TICK, "1 3 4", "1 -3 9"));
    let expected = "\
tick 1, mix, row 1, column 2: yours has -3, and the rules give 3
     0  before the tick
    +5  spread: the heater of power 5 at row 1, column 1, facing right
    +0  mix: the next cell right
    -1  mix: the next cell down
    -1  mix: the next cell left
    -1  cool: the outer ring
     2  after the tick
";
    assert_eq!((ran.status, &*ran.out), (1, expected));
    let ran = compare(&["--json"], "0 2 3\n0 1 3\n");
    let difference =
        json!({"tick": 1, "phase": "cool", "row": 2, "col": 3, "expected": 2, "found": 3});
    assert_eq!(
        serde_json::from_str::<Value>(&ran.out).unwrap()["difference"],
        difference
    );
}

#[test]
fn boards_are_found_however_they_were_printed_and_saved() {
    let noisy = "== tick 1 ==\r\n[0, 2, 3]\r\n7\r\n\t0\t1\t2 \r\nanswer: 1 2 3\r\n";
    let utf_16 = [0xfeff]
        .into_iter()
        .chain(noisy.encode_utf16())
        .flat_map(u16::to_le_bytes);
    for bytes in [
        noisy.into(),
        Vec::from("\u{feff}0 2 3\r0 1 2"),
        utf_16.collect(),
    ] {
        assert_eq!(
            compare(&[], bytes).done(),
            "no difference in 1 board, up to tick 1\n"
        );
    }
    assert!(
        compare(&[], "0 2 3\n")
            .done()
            .contains("0 boards and part of another")
    );
    assert_eq!(
        compare(&["--ticks", "1"], "0 2 3\n0 1 2\n9 9 9\n").status,
        0
    );
}

#[test]
fn boards_past_the_end_are_compared_and_remarked_on() {
    let longer = warmfront(
        &["run", "-", "--trace", "--ticks", "4"],
        &edit(CORNER, "2 3 3", "2 3 99"),
    );
    let out = compare(&["--trace"], longer.done()).done();
    assert!(
        out.ends_with("up to tick 4\nthe run ends at tick 2, and yours went on\n"),
        "{out}"
    );
}

#[test]
fn a_file_with_no_board_is_an_error_and_no_agreement() {
    compare(&[], "").assert_refused("no line of it is 3 whole numbers");
    compare(&[], "1 2\n3 4\n").assert_refused("holds no board");
    warmfront(&["run", "-", "--compare", "absent.txt"], CORNER)
        .assert_refused("cannot read absent.txt");
    warmfront(&["run", "-", "--compare", "-"], CORNER).assert_refused("both be standard input");
}
