//! No command writes over a file that it reads.

use std::fs::{self, File, OpenOptions};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::level::PANTRY;
use crate::program::*;

/// A folder in which `in.ron` and `in.png` are one file.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("first.ron"), PANTRY).unwrap();
    fs::write(path("in.ron"), PANTRY).unwrap();
    fs::hard_link(path("in.ron"), path("in.png")).unwrap();
    folder
}

/// Runs `command` with the level as its standard input, and holds it to leaving the level alone.
#[track_caller]
fn spared(folder: &TempDir, command: &mut Command) -> Ran {
    let level = File::open(folder.path().join("in.ron")).unwrap();
    let ran = wait_for(command.current_dir(folder).stdin(level).spawn().unwrap());
    for name in ["in.ron", "in.png"] {
        assert_eq!(
            fs::read(folder.path().join(name)).unwrap(),
            PANTRY.as_bytes()
        );
    }
    ran
}

#[test]
fn render_refuses_its_input_under_any_name() {
    let folder = folder();
    #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix adds to them"))]
    let mut pairs = vec![
        ("in.png", "./in.png"),
        ("in.ron", "in.png"),
        ("-", "in.png"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("in.ron", folder.path().join("link.gif")).unwrap();
        pairs.extend([
            ("in.ron", "link.gif"),
            ("link.gif", "in.png"),
            ("-", "link.gif"),
        ]);
    }
    for (input, output) in pairs {
        spared(&folder, &mut command(&["render", input, "-o", output]))
            .assert_refused("it is the file being read");
    }
    for _first_and_again in 0..2 {
        spared(&folder, &mut command(&["render", "-", "-o", "out.png"])).done();
    }
}

#[test]
fn no_command_prints_into_its_input() {
    let folder = folder();
    let level = || {
        OpenOptions::new()
            .append(true)
            .open(folder.path().join("in.png"))
            .unwrap()
    };
    for args in [
        &["run", "in.ron"][..],
        &["classic"],
        &["convert", "in.ron"],
        &["convert", "-"],
        &["share", "in.ron"],
        &["solve", "in.ron", "--write"],
        &["check", "first.ron", "in.ron"],
        &["check", "."],
    ] {
        spared(&folder, command(args).stdout(level())).assert_refused("into the file being read");
        assert_eq!(
            spared(&folder, command(args).stdout(level()).stderr(level())).status,
            2
        );
    }
}

#[test]
fn a_device_may_be_both_read_and_written() {
    let mut classic = command(&["classic"]);
    let child = classic.stdin(Stdio::null()).stdout(Stdio::null()).spawn();
    wait_for(child.unwrap()).assert_refused("the file is empty");
}
