//! `--write`: putting a changed level back into the file that it was read from.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;

use super::input::Input;
use super::status::Failure;
use crate::level::{self, Draft, Format, printable};
use crate::store::write_atomic;

/// A RON file, and what it held when it was read.
pub struct Destination<'a> {
    path: &'a Path,
    input: &'a Input,
}

impl<'a> Destination<'a> {
    /// Fails unless `input`, which was read as `format`, is a RON file.
    pub fn of(input: &'a Input, format: Format) -> Result<Self, Failure> {
        match input.file.as_deref() {
            Some(path) if format == Format::Ron && path.is_file() => Ok(Self { path, input }),
            _ => Err(Failure::new(
                "--write needs a RON file to write to; `warmfront convert` makes one",
            )),
        }
    }

    pub fn name(&self) -> String {
        printable(&self.input.origin)
    }

    /// Changes the file as little as it can be to hold `draft`, unless someone else has changed it.
    pub fn write(&self, draft: &Draft) -> Result<(), Failure> {
        let (name, Input { origin, bytes, .. }) = (self.name(), self.input);
        let failed =
            |cause: &dyn Display| Failure::new(format_args!("cannot write {name}: {cause}"));
        let file = File::open(self.path).map_err(|error| failed(&error))?;
        if level::read_bytes(file, origin)? != *bytes {
            return Err(failed(&"it changed during the search"));
        }
        let bytes = level::rewrite(bytes, origin, draft)?;
        write_atomic(self.path, &bytes).map_err(|error| failed(&error))
    }
}
