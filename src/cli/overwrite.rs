//! Keeps a command's output out of the files that it reads.

use std::path::Path;

use same_file::Handle;

use super::status::Failure;

/// Whether writing to `output` would reach the file that the argument `input` stands for.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    read_from(input).is_some_and(|input| Some(input) == regular_file(output))
}

/// Fails if standard output or standard error leads to the file that `input` stands for.
pub fn check_streams(input: &Path) -> Result<(), Failure> {
    let Some(file) = read_from(input) else {
        return Ok(());
    };
    if Handle::stderr().is_ok_and(|stream| stream == file) {
        // To say so would be to write into it.
        Err(Failure::Silent)
    } else if Handle::stdout().is_ok_and(|stream| stream == file) {
        Err(Failure::new(format_args!(
            "the output would go into the file being read, {}: send it to another file",
            if input == "-" {
                "stdin".into()
            } else {
                input.to_string_lossy()
            }
        )))
    } else {
        Ok(())
    }
}

/// A terminal or `/dev/null` may well be both read and written, so only regular files count.
fn read_from(input: &Path) -> Option<Handle> {
    let is_regular = |it: &Handle| it.as_file().metadata().is_ok_and(|it| it.is_file());
    match input == "-" {
        true => Handle::stdin().ok().filter(is_regular),
        false => regular_file(input),
    }
}

/// Asks before it opens, since opening a pipe would wait for a writer.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
