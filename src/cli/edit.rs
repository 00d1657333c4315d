//! `warmfront edit`.

use std::path::PathBuf;

use super::status::{Failure, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level in either format, a file to make, a share code, or - for standard input
    file: Option<PathBuf>,
}

#[cfg(feature = "gui")]
pub fn run(args: Args) -> Result<Status, Failure> {
    let source = args.file.as_deref().map(source).transpose()?;
    super::play::open(crate::game::Start::Editor(source.map(Box::new)))
}

#[cfg(feature = "gui")]
fn source(argument: &std::path::Path) -> Result<crate::game::Source, Failure> {
    use super::input::{self, Input};
    use crate::game::Source;

    let folder = argument.parent().filter(|it| !it.as_os_str().is_empty());
    super::overwrite::check_streams(argument)?;
    match Input::take_in(argument) {
        Ok(input) if input.file.is_none() || !argument.is_file() => {
            let read = crate::level::read_draft(&input.bytes, &input.origin)?;
            input::print(&read.warnings);
            Ok(Source::unfiled(read.draft))
        }
        // A file is made only where it could be saved.
        Err(report) if folder.is_some_and(|folder| !folder.is_dir()) => Err(report.into()),
        _ => Ok(Source::open(argument)?),
    }
}

#[cfg(not(feature = "gui"))]
pub fn run(_: Args) -> Result<Status, Failure> {
    super::play::open_game()
}
