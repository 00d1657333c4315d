//! `warmfront render`.

use super::{Failure, Status};

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status, Failure> {
    Err(Failure::new("`render` is not built yet"))
}
