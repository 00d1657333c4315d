//! Running the binary.

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// What a command left behind.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The program with these arguments, its three streams piped and its colours left to itself.
pub fn command(args: &[&str]) -> Command {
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

/// Starts `command`, and gives it all of `input`.
pub fn start(command: &mut Command, input: &str) -> Child {
    let mut child = command.spawn().unwrap();
    // A command that refuses its flags never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child
}

pub fn wait_for(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn finish(command: &mut Command, input: &str) -> Ran {
    wait_for(start(command, input))
}

/// Runs the program with `input` on its standard input.
pub fn warmfront(args: &[&str], input: &str) -> Ran {
    finish(&mut command(args), input)
}

impl Ran {
    /// The output of a command that succeeded with nothing to complain of.
    #[track_caller]
    pub fn done(self) -> String {
        assert_eq!((self.status, &*self.err), (0, ""));
        self.out
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert_eq!((self.status, &*self.out), (2, ""), "{}", self.err);
        assert!(
            self.err.contains(words),
            "expected {words:?} in {}",
            self.err
        );
    }
}
