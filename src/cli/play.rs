//! `warmfront play`, and `warmfront` with no command.

use std::path::PathBuf;

use super::status::{Failure, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level in either format, a pack's folder, a share code, or - for standard input
    file: PathBuf,
}

#[cfg(feature = "gui")]
pub fn run(args: Args) -> Result<Status, Failure> {
    use super::packs::{self, Given};
    use crate::game::Start;

    let given = packs::load(&args.file)?;
    let path = Some(args.file).filter(|path| path.as_os_str() != "-");
    open(match given {
        Given::Level(level) => Start::Level(level, path.filter(|path| path.is_file())),
        Given::Pack(pack) => Start::Pack(pack, path.filter(|path| path.is_dir())),
    })
}

#[cfg(feature = "gui")]
pub fn open_game() -> Result<Status, Failure> {
    open(crate::game::Start::Game)
}

#[cfg(feature = "gui")]
pub fn open(start: crate::game::Start) -> Result<Status, Failure> {
    crate::game::launch(start).map_err(Failure::new)?;
    Ok(Status::Done)
}

#[cfg(not(feature = "gui"))]
pub fn run(_: Args) -> Result<Status, Failure> {
    open_game()
}

#[cfg(not(feature = "gui"))]
pub fn open_game() -> Result<Status, Failure> {
    Err(Failure::new(
        "this build has no window: build it with the `gui` feature",
    ))
}
