//! Running the solver's commands.

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// A finished command.
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Starts the program, and gives it all of `input`.
pub fn start(args: &[&str], input: &str) -> Child {
    let mut program = Command::new(env!("CARGO_BIN_EXE_warmfront"));
    program.args(args).stdin(Stdio::piped());
    let child = program
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn();
    let mut child = child.unwrap();
    // It may have refused its flags and gone already.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child
}

pub fn warmfront(args: &[&str], input: &str) -> Ran {
    Ran::wait_for(start(args, input))
}

impl Ran {
    pub fn wait_for(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        let status = output.status.code().unwrap();
        Self { status, out, err }
    }

    /// What a command printed, once it has succeeded without a word on standard error.
    #[track_caller]
    pub fn done(self) -> String {
        assert!(
            self.status == 0 && self.err.is_empty(),
            "{}{}",
            self.out,
            self.err
        );
        self.out
    }

    #[track_caller]
    pub fn assert_refused(self, words: &str) {
        let refused = self.status == 2 && self.out.is_empty() && self.err.contains(words);
        assert!(refused, "status {}: {}{}", self.status, self.out, self.err);
    }
}
