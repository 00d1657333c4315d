//! The levels that one PATH of `check` stands for.

use std::path::{Path, PathBuf};

use super::input::Input;
use super::packs;
use super::status::Failure;
use crate::level::{Report, share};
use crate::pack::folder::{self, Hidden, Unlisted};
use crate::pack::{self, Entry};

/// A level that is still to be read as one.
pub struct Listed {
    /// Its file, or the argument that holds it.
    pub path: PathBuf,
    /// Its bytes, if they had to be taken in to tell that it is no pack, or came out of one.
    taken_in: Option<Input>,
}

impl Listed {
    /// What messages call it.
    pub fn name(&self) -> String {
        let origin = self.taken_in.as_ref().map(|input| input.origin.clone());
        origin.unwrap_or_else(|| self.path.display().to_string())
    }

    pub fn take_in(self) -> Result<Input, Report> {
        self.taken_in.map_or_else(|| Input::take_in(&self.path), Ok)
    }
}

/// What `path` stands for, in the pack's order: itself, the levels in a pack's code or, for a folder,
/// every `.ron` file at any depth. A folder that cannot be read is a failure among the rest, and so
/// is finding nothing.
pub fn level_files(path: &Path) -> Vec<Result<Listed, Failure>> {
    if packs::is_folder(path) {
        return under(path);
    }
    let listed = |taken_in| Listed {
        path: path.to_owned(),
        taken_in,
    };
    // What cannot be taken in is reported in its turn.
    let input = Input::take_in(path).ok();
    match input.as_ref().and_then(packs::coded_in) {
        None => vec![Ok(listed(input))],
        Some(Err(error)) => vec![Err(error.into())],
        Some(Ok(pack)) => {
            let inputs = pack.levels().iter().map(unpacked);
            inputs.map(|input| Ok(listed(Some(input?)))).collect()
        }
    }
}

fn unpacked(entry: &Entry) -> Result<Input, Failure> {
    Ok(Input {
        origin: entry.path.clone(),
        bytes: share::encode(&entry.level)?.into(),
        file: None,
    })
}

fn under(root: &Path) -> Vec<Result<Listed, Failure>> {
    let found = folder::files(root, Hidden::Included);
    let levels = found.filter(|it| !it.as_deref().is_ok_and(folder::is_heading));
    let listed = |found| match found {
        Ok(path) => Ok(Listed {
            path,
            taken_in: None,
        }),
        Err(Unlisted(path, error)) => Err(Failure::new(format_args!(
            "cannot read {}: {error}",
            path.display()
        ))),
    };
    let mut all: Vec<_> = levels.map(listed).collect();
    if all.is_empty() {
        all.push(Err(pack::Error::Empty(root.display().to_string()).into()));
    }
    all
}
