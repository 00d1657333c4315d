//! The command line: one file for each command.

mod check;
mod classic;
mod completions;
mod convert;
mod edit;
mod generate;
mod input;
mod placement;
mod play;
mod render;
mod run;
mod share;
mod solve;
mod status;

use std::process::ExitCode;

use clap::Parser;

use status::{Failure, Status};

/// A heat-flow puzzle game. With no command, it opens the game.
#[derive(Debug, Parser)]
#[command(name = "warmfront", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Play(play::Args),
    Edit(edit::Args),
    Run(run::Args),
    Classic(classic::Args),
    Check(check::Args),
    Solve(solve::Args),
    Generate(generate::Args),
    Convert(convert::Args),
    Share(share::Args),
    Render(render::Args),
    Completions(completions::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        None => play::open_game(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Edit(args)) => edit::run(args),
        Some(Command::Run(args)) => run::run(args),
        Some(Command::Classic(args)) => classic::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Share(args)) => share::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Completions(args)) => completions::run(args),
    };
    result.unwrap_or_else(Failure::report).into()
}
