//! The command line: one file for each command.

mod board;
mod check;
mod classic;
mod compare;
mod completions;
mod convert;
mod driver;
mod edit;
mod export;
mod figures;
mod folders;
mod generate;
mod input;
mod json;
mod overwrite;
mod packs;
mod placement;
mod play;
mod render;
mod review;
mod roll;
mod run;
mod search;
mod share;
mod solve;
mod status;
mod trace;
mod tune;
mod write_back;

use std::process::ExitCode;

use clap::builder::Styles;
use clap::{CommandFactory, Parser};

use crate::level::printable;
use status::Failure;

const OVERVIEW: &str = "\
FILE is a level file, a classic file, a share code, or - for standard input.
Exit status: 0 done, 1 the answer is no, 2 the command could not be carried out.";

/// A heat-flow puzzle game. With no command, it opens the game.
#[derive(Debug, Parser)]
#[command(name = "warmfront", version)]
#[command(after_help = format!("{OVERVIEW}\n\n{}", examples(&["play pantry.ron", "run pantry.ron --place 2,4,left", "solve pantry.ron --write", "check levels"])))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Open the game on a level or a pack, and reload it whenever it is saved
    #[command(after_help = examples(&["play pantry.ron", "play my-pack"]))]
    Play(play::Args),
    /// Open the level editor
    #[command(after_help = examples(&["edit", "edit pantry.ron"]))]
    Edit(edit::Args),
    /// Run a level with no window, and print the last board and the outcome
    #[command(after_help = examples(&["run pantry.ron --place 2,4,left --place 4,3,right,3", "run pantry.ron --solution --ticks 3", "run pantry.ron --solution --json", "run room.txt --trace --compare mine.txt"]))]
    Run(run::Args),
    /// Print the judge's answer: the winning tick, or 101 if there is none by tick 100
    #[command(after_help = examples(&["classic room.txt", "classic < room.txt"]))]
    Classic(classic::Args),
    /// Give a verdict on each level, and on every .ron file under a folder
    #[command(after_help = examples(&["check pantry.ron", "check levels --time-limit 10", "check levels --strict --json"]))]
    Check(check::Args),
    /// Find the best placement, and prove that there is no better
    #[command(after_help = examples(&["solve pantry.ron --histogram", "solve pantry.ron --write", "solve pantry.ron --time-limit 5 --json"]))]
    Solve(solve::Args),
    /// Find the nearest ranges and deadline under which the stored solution passes check --strict
    #[command(after_help = examples(&["tune pantry.ron", "tune pantry.ron --fair --write"]))]
    Tune(tune::Args),
    /// Print a new level with its proven solution
    #[command(after_help = examples(&["generate --seed 7 --difficulty hard > seven.ron"]))]
    Generate(generate::Args),
    /// Print a level as version 1 RON
    #[command(after_help = examples(&["convert room.txt > room.ron"]))]
    Convert(convert::Args),
    /// Print the share code of a level or a pack, which stands in for its file or folder
    #[command(after_help = examples(&["share pantry.ron", "share my-pack"]))]
    Share(share::Args),
    /// Write a pack as a game of its own for the web
    #[command(after_help = examples(&["export my-pack --player site -o my-pack.html", "export my-pack --player site -o public"]))]
    Export(export::Args),
    /// Draw the last board as a PNG, or the whole run as a GIF
    #[command(after_help = examples(&["render pantry.ron --solution -o pantry.gif", "render pantry.ron --place 2,4,left --ticks 3 -o pantry.png"]))]
    Render(render::Args),
    /// Print a script that completes these commands in a shell
    #[command(after_help = examples(&["completions fish > ~/.config/fish/completions/warmfront.fish"]))]
    Completions(completions::Args),
}

/// The section of a help page that shows these ways to call the program.
fn examples(calls: &[&str]) -> String {
    let style = *Styles::styled().get_header();
    let lines = calls.iter().map(|call| format!("\n  warmfront {call}"));
    format!("{style}Examples:{style:#}{}", lines.collect::<String>())
}

/// The command line, or else the process ends with help or a usage error.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        // `clap` quotes arguments as they are, so its message is made anew from harmless ones.
        let harmless = std::env::args_os().map(|it| printable(&it.to_string_lossy()));
        let shown = Cli::try_parse_from(harmless).err();
        shown.unwrap_or(clap::Error::new(error.kind())).exit()
    })
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let result = match parse().command {
        None => play::open_game(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Edit(args)) => edit::run(args),
        Some(Command::Run(args)) => run::run(args),
        Some(Command::Classic(args)) => classic::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Tune(args)) => tune::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Share(args)) => share::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Completions(args)) => completions::run(args, Cli::command()),
    };
    result.unwrap_or_else(Failure::report).into()
}
