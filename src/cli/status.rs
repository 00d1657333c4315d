//! Exit statuses, and the failures that end a command.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::level::{Invalid, printable};

const ERROR: Style = AnsiColor::BrightRed.on_default().bold();

/// How a command ended. A later status is worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// The command was carried out and the answer is no.
    No = 1,
    /// The command could not be carried out.
    Failed = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// A cause that is still to be printed.
    Message(String),
    /// The cause is on standard error already, or must not go there.
    Silent,
    /// Whoever read the output has seen enough, which is no fault.
    PipeClosed,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    /// Prints the cause if need be, and gives the status to exit with.
    pub fn report(self) -> Status {
        match self {
            Self::Message(cause) => {
                let cause = cause.lines().map(printable).collect::<Vec<_>>().join("\n");
                // With standard error closed there is nowhere left to complain.
                let _ = writeln!(anstream::stderr(), "{ERROR}error{ERROR:#}: {cause}");
                Status::Failed
            }
            Self::Silent => Status::Failed,
            Self::PipeClosed => Status::Done,
        }
    }
}

/// Says on standard error what a command has done beside its result.
pub fn note(message: impl Display) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{message}");
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<Invalid> for Failure {
    fn from(invalid: Invalid) -> Self {
        Self::new(format_args!("version 1 cannot hold this level: {invalid}"))
    }
}
