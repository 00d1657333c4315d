//! `warmfront render`, end to end.

use std::fs;
use std::process::Command;

use tempfile::TempDir;
use warmfront::picture::{GIF_FRAMES, GIF_SIDE, PNG_SIDE};

use super::PANTRY;
use super::export::Image;

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pantry.ron"), PANTRY).unwrap();
    folder
}

/// The exit status, and standard output followed by standard error.
fn render(folder: &TempDir, args: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_warmfront"));
    command
        .current_dir(folder)
        .arg("render")
        .args(args.split(' '));
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[test]
fn the_flags_decide_the_picture() {
    let folder = folder();
    let drawn = |flags: &str| {
        assert_eq!(
            render(&folder, &format!("pantry.ron -o out.PNG {flags}")),
            (0, String::new())
        );
        Image::from_png(&fs::read(folder.path().join("out.PNG")).unwrap())
    };
    let solved = drawn("--solution");
    assert!(solved == drawn("--place 2,4,left --place 4,3,right,3"));
    assert!(solved == drawn("--solution --ticks 99"));
    assert!(solved != drawn("--solution --ticks 5"));
    assert!(solved != drawn("--solution --palette beacon"));
}

#[test]
fn a_lost_run_is_drawn_with_status_0() {
    let folder = folder();
    assert_eq!(
        render(&folder, "pantry.ron --place 2,4,right -o lost.gif"),
        (0, String::new())
    );
    let (_, frames) = Image::from_gif(&fs::read(folder.path().join("lost.gif")).unwrap());
    assert!(frames > 2);
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = folder();
    fs::create_dir(folder.path().join("taken.png")).unwrap();
    for (args, cause) in [
        ("pantry.ron", "--output"),
        ("pantry.ron -o out.jpg", ".png or .gif"),
        ("pantry.ron -o out.png --palette mauve", "ember and beacon"),
        ("pantry.ron -o out.png --place 1,1,up", "cannot place"),
        ("absent.ron -o out.png", "absent.ron"),
        ("pantry.ron -o nowhere/out.gif", "its folder does not exist"),
        ("pantry.ron -o taken.png", "cannot write taken.png"),
    ] {
        let (status, text) = render(&folder, args);
        assert!(
            status == 2 && text.contains(cause),
            "{args}: {status} {text}"
        );
        assert_eq!(folder.path().read_dir().unwrap().count(), 2, "{args}");
    }
}

#[test]
fn the_help_states_the_caps() {
    let (_, help) = render(&folder(), "--help");
    for cap in [PNG_SIDE as usize, GIF_SIDE as usize, GIF_FRAMES] {
        assert!(help.contains(&format!("{cap}")), "{help}");
    }
}
