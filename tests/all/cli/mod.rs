//! The commands, end to end.

mod inputs;
mod run;
mod usage;

use std::io::Write;
use std::process::{Command, Stdio};

/// What a command left behind.
#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// The program with these arguments, its three streams piped and its colours left to itself.
fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_warmfront"));
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM"] {
        command.env_remove(variable);
    }
    command
}

fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    // A command that refuses its flags never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the program with `input` on its standard input.
fn warmfront(args: &[&str], input: &str) -> Ran {
    finish(&mut command(args), input)
}

impl Ran {
    /// The output of a command that succeeded with nothing to complain of.
    #[track_caller]
    fn done(self) -> String {
        assert_eq!((self.status, &*self.err), (0, ""));
        self.out
    }

    #[track_caller]
    fn assert_refused(&self, words: &str) {
        assert_eq!((self.status, &*self.out), (2, ""), "{}", self.err);
        assert!(
            self.err.contains(words),
            "expected {words:?} in {}",
            self.err
        );
    }
}
