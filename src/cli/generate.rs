//! `warmfront generate`.

use super::{Failure, Status};

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status, Failure> {
    Err(Failure::new("`generate` is not built yet"))
}
