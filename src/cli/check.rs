//! `warmfront check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::driver::{self, Driver, Stopped};
use super::input::{Input, warn_of_missing_glyphs};
use super::review::Review;
use super::status::{Failure, Status};
use super::{folders, overwrite};
use crate::level::{Draft, printable};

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
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let files = args.paths.iter().flat_map(|it| folders::level_files(it));
    let files: Vec<_> = files.collect();
    // The first verdict would spoil a later file.
    for file in files.iter().flatten() {
        overwrite::check_streams(file)?;
    }
    let total = files.len();
    let mut driver = Driver::new(args.time_limit, None)?;
    let mut statuses = Vec::new();
    let mut out = Output { is_closed: false };
    for file in files {
        if out.is_closed || driver.stopped() == Some(Stopped::Interrupted) {
            break;
        }
        let status = file.and_then(|file| check(&file, &mut driver, &mut out));
        statuses.push(status.unwrap_or_else(Failure::report));
    }
    let unchecked = total - statuses.len();
    if total > 1 {
        out.print(summary(&statuses, unchecked).as_bytes())?;
    }
    let cut_short = (unchecked > 0).then_some(Status::No);
    let highest = statuses.into_iter().chain(cut_short).max();
    Ok(highest.unwrap_or(Status::Done))
}

fn check(file: &Path, driver: &mut Driver, out: &mut Output) -> Result<Status, Failure> {
    let input = Input::open(file)?;
    driver.restart();
    driver.catch_interrupts();
    let level = input.level(|| driver.may_go_on())?.level;
    let Draft {
        name, brief, hint, ..
    } = level.draft();
    for (field, words) in [("name", name), ("brief", brief), ("hint", hint)] {
        warn_of_missing_glyphs(&input.origin, field, words);
    }
    let review = Review::of(&level, driver);
    let mut text = Vec::new();
    review.write(&printable(&input.origin), &mut text)?;
    out.print(&text)?;
    Ok(match review.passes() {
        true => Status::Done,
        false => Status::No,
    })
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

fn summary(statuses: &[Status], unchecked: usize) -> String {
    let count = |status| statuses.iter().filter(|&&it| it == status).count();
    let mut summary = format!("{} ok, {} failed", count(Status::Done), count(Status::No));
    for (count, what) in [
        (count(Status::Failed), "unreadable"),
        (unchecked, "not checked"),
    ] {
        if count > 0 {
            summary += &format!(", {count} {what}");
        }
    }
    summary + "\n"
}
