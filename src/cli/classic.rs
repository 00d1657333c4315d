//! `warmfront classic`.

use super::{Failure, Status};

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status, Failure> {
    Err(Failure::new("`classic` is not built yet"))
}
