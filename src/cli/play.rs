//! `warmfront play`.

use super::{Failure, Status};

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status, Failure> {
    Err(Failure::new("`play` is not built yet"))
}

pub fn open_game() -> Result<Status, Failure> {
    Err(Failure::new("the game is not built yet"))
}
