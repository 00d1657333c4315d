//! Help, completions, and output that nobody reads.

use crate::level::{PANTRY, edit};
use crate::program::*;

const COMMANDS: [&str; 11] = [
    "play",
    "edit",
    "run",
    "classic",
    "check",
    "solve",
    "generate",
    "convert",
    "share",
    "render",
    "completions",
];

#[test]
fn every_command_has_help_with_examples_and_a_place_in_the_manual() {
    let overview = warmfront(&["--help"], "").done();
    let manual = include_str!("../../../docs/command-line.md");
    for name in COMMANDS {
        assert!(overview.contains(&format!("\n  {name} ")), "{name}");
        assert!(manual.contains(&format!("warmfront {name}")), "{name}");
        let help = warmfront(&[name, "--help"], "").done();
        assert!(
            help.contains(&format!("Examples:\n  warmfront {name}")),
            "{help}"
        );
    }
}

#[test]
fn the_version_is_the_packages() {
    let expected = format!("warmfront {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(warmfront(&["--version"], "").done(), expected);
}

#[test]
fn an_unknown_command_flag_or_shell_is_status_2() {
    warmfront(&["convret"], "").assert_refused("'convert'");
    warmfront(&["run", "-", "--fast"], "").assert_refused("--fast");
    warmfront(&["completions", "dos"], "").assert_refused("bash");
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            warmfront(&["completions", shell], "")
                .done()
                .contains("solution"),
            "{shell}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let closed = || std::io::pipe().unwrap().1;
    for args in [
        &["run", "-", "--solution"][..],
        &["run", "-", "--solution", "--json"],
        &["classic"],
        &["convert", "-"],
        &["share", "-"],
        &["completions", "bash"],
        &["--help"],
    ] {
        finish(command(args).stdout(closed()), PANTRY).done();
    }
    let warned = edit(PANTRY, "'I'", "'Q': (), 'I'");
    assert_eq!(
        finish(command(&["classic"]).stderr(closed()), &warned).done(),
        "101\n"
    );
    assert_eq!(
        finish(command(&["classic"]).stderr(closed()), "?").status,
        2
    );
}

#[test]
fn no_argument_reaches_the_terminal_raw() {
    let name = "\u{1b}]0;title\u{7}\u{9b}2J\u{202e}\rx.ron";
    let (flag, picture) = (format!("--{name}"), format!("{name}/x.png"));
    for args in [
        &[name][..],
        &["help", name],
        &["run", name],
        &["run", "a.ron", name],
        &["run", "-", &flag],
        &["run", "-", "--place", name],
        &["run", "-", "--ticks", name],
        &["solve", "-", "--time-limit", name],
        &["generate", "--seed", "1", "--difficulty", name],
        &["completions", name],
        &["check", name],
        &["render", "-", "-o", name],
        &["render", "-", "-o", &picture],
    ] {
        // Without colour, escape sequences are stripped on the way out.
        let ran = finish(command(args).env("CLICOLOR_FORCE", "1"), PANTRY);
        ran.assert_refused("␛]0;title␇");
        assert!(
            !ran.err.contains(['\u{7}', '\u{9b}', '\u{202e}', '\r']),
            "{:?}",
            ran.err
        );
    }
}
