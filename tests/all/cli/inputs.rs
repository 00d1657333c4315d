//! What FILE can be, and `convert` and `share`, which turn one kind into another.

use std::io::Write;

use std::fs;

use crate::level::{PANTRY, ROOM, edit};
use crate::program::*;

#[test]
fn a_file_standard_input_and_a_share_code_are_the_same_level() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("식료품 room.TXT");
    fs::write(&path, PANTRY).unwrap();
    let code = warmfront(&["share", "-"], PANTRY).done();
    let expected = warmfront(&["run", "-", "--solution"], PANTRY).done();
    for (file, input) in [
        (path.to_str().unwrap(), ""),
        (code.trim(), ""),
        ("-", &code),
    ] {
        assert_eq!(
            warmfront(&["run", file, "--solution"], input).done(),
            expected
        );
    }
}

#[test]
fn a_converted_classic_file_runs_the_same_and_converts_to_itself() {
    let ron = warmfront(&["convert", "-"], ROOM).done();
    assert!(ron.contains("goals: {'A': (min: 30)},"), "{ron}");
    assert_eq!(
        warmfront(&["run", "-"], &ron).done(),
        warmfront(&["run", "-"], ROOM).done()
    );
    assert_eq!(warmfront(&["convert", "-"], &ron).done(), ron);
}

#[test]
fn what_version_1_cannot_hold_is_refused_by_name() {
    for name in ["convert", "share"] {
        let words =
            "cannot hold this level: the fixed heater at row 2, column 1 faces the board's edge";
        warmfront(&[name, "-"], "2 2 1  0 5  2 0  0").assert_refused(words);
    }
}

#[test]
fn bad_input_is_status_2_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.ron"), edit(PANTRY, "| >", "| ?")).unwrap();
    for name in ["run", "classic", "convert", "share"] {
        let of_a_folder = match name {
            "share" => "bad.ron:16:11: error",
            _ => "cannot read .",
        };
        for (file, words) in [
            (
                "bad.ron",
                "bad.ron:16:11: error: `?` cannot stand in a cell",
            ),
            ("gone.ron", "cannot read gone.ron: there is no such file"),
            ("WF1-gone.ron", "there is no such file"),
            (".", of_a_folder),
            ("WF1-DcqhDsIwFEDR", "damaged"),
            ("-", "empty"),
        ] {
            finish(command(&[name, file]).current_dir(&folder), "").assert_refused(words);
        }
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let mut child = command(&["classic"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b' '; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 4 MiB"));
}
