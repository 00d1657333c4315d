//! `warmfront check`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::driver::{self, Driver, Stopped};
use super::folders::{self, Listed};
use super::input::warn_of_missing_glyphs;
use super::overwrite;
use super::review::{Manner, Review};
use super::roll::{Entry, Roll};
use super::status::{Failure, Status};
use crate::level::{Draft, Report, printable};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Level files, classic files, share codes, - for standard input, or folders to search for
    /// .ron files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Give up on a level after this long, and fail it as unproven
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    #[arg(value_parser = driver::seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Also fail a level that is unstable, has no key move, or lacks a solution or a decoy
    #[arg(long)]
    strict: bool,
    /// Print the verdicts as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let mut files = Vec::new();
    for path in &args.paths {
        files.extend(folders::level_files(path).into_iter().map(|it| (path, it)));
    }
    // The first verdict would spoil a later file.
    for file in files.iter().flat_map(|(_, file)| file) {
        overwrite::check_streams(&file.path)?;
    }
    let manner = Manner {
        is_strict: args.strict,
        is_data: args.json,
    };
    let mut driver = Driver::new(args.time_limit, None)?;
    let mut roll = Roll::default();
    let mut out = Output { is_closed: false };
    for (path, file) in files {
        let name = (file.as_ref()).map_or(path.display().to_string(), Listed::name);
        let is_over = out.is_closed || driver.stopped() == Some(Stopped::Interrupted);
        let checked = match file {
            _ if is_over => Err(Entry::unchecked(&name)),
            Ok(file) => check(file, &mut driver, manner).map_err(|it| Entry::refused(&it)),
            Err(failure) => Err(Entry::missing(&name, failure)),
        };
        if let (Ok((origin, review)), false) = (&checked, args.json) {
            let mut text = Vec::new();
            review.write(&printable(origin), &mut text)?;
            out.print(&text)?;
        }
        let reviewed = checked.map(|(origin, review)| Entry::reviewed(&origin, &review));
        roll.levels.push(reviewed.unwrap_or_else(|entry| entry));
    }
    if args.json {
        let json = serde_json::to_string(&roll).map_err(io::Error::from)?;
        out.print((json + "\n").as_bytes())?;
    } else if roll.levels.len() > 1 {
        out.print(roll.table().as_bytes())?;
    }
    Ok(roll.status())
}

/// What the level is called, and the verdict on it.
fn check(file: Listed, driver: &mut Driver, manner: Manner) -> Result<(String, Review), Report> {
    let input = file.take_in()?;
    driver.restart();
    driver.catch_interrupts();
    let level = input.level(|| driver.may_go_on())?.level;
    let Draft {
        name, brief, hint, ..
    } = level.draft();
    for (field, words) in [("name", name), ("brief", brief), ("hint", hint)] {
        warn_of_missing_glyphs(&input.origin, field, words);
    }
    Ok((input.origin, Review::of(&level, driver, manner)))
}

/// Standard output. The exit status is the verdict, so a reader that has gone is no failure.
struct Output {
    is_closed: bool,
}

impl Output {
    fn print(&mut self, text: &[u8]) -> io::Result<()> {
        match anstream::stdout().write_all(text) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            result => result?,
        }
        Ok(())
    }
}
