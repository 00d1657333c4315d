//! What the names of a pack's files and folders say.

use std::cmp::Ordering;

/// The file that names a chapter or, at the top of the folder, the pack.
pub const HEADING: &str = "chapter.txt";

/// Whether the file called `name` names its chapter.
pub fn is_heading(name: &str) -> bool {
    name.eq_ignore_ascii_case(HEADING)
}

/// Whether the file called `name` is one of a pack's levels.
pub fn is_level(name: &str) -> bool {
    (name.rsplit_once('.'))
        .is_some_and(|(stem, end)| !stem.is_empty() && end.eq_ignore_ascii_case("ron"))
}

/// The order of two names, with numbers compared as numbers.
pub fn compare(one: &str, other: &str) -> Ordering {
    (parts(one).cmp(parts(other))).then_with(|| one.cmp(other))
}

/// The same for two paths, whose folders end in `/`.
pub(super) fn compare_paths(one: &str, other: &str) -> Ordering {
    let pairs = one.split('/').zip(other.split('/'));
    let first = pairs.map(|(a, b)| compare(a, b)).find(|it| it.is_ne());
    first.unwrap_or_else(|| one.len().cmp(&other.len()))
}

/// Each character of `name`, but a whole number as one `0` with its length and its digits, so that
/// none is too long to compare.
fn parts(mut name: &str) -> impl Iterator<Item = (char, usize, &str)> {
    std::iter::from_fn(move || {
        let first = name.chars().next()?;
        let (number, rest) = leading_digits(name);
        if number.is_empty() {
            name = &name[first.len_utf8()..];
            return Some((first, 0, ""));
        }
        name = rest;
        let number = number.trim_start_matches('0');
        Some(('0', number.len(), number))
    })
}

fn leading_digits(name: &str) -> (&str, &str) {
    name.split_at(name.bytes().take_while(u8::is_ascii_digit).count())
}

/// The number that gives `name` its place, if it has one, and the rest: 3 and `porch` for `03-porch`.
pub fn split_number(name: &str) -> (Option<u32>, &str) {
    const JOINS: [char; 3] = ['-', '_', ' '];
    let (digits, rest) = leading_digits(name);
    let is_apart = rest.is_empty() || rest.starts_with(JOINS) || rest.starts_with('.');
    match digits.parse() {
        Ok(number) if is_apart => (Some(number), rest.trim_start_matches(JOINS)),
        _ => (None, name),
    }
}

/// `name` with `number` in place of any that it has.
pub fn numbered(number: u32, name: &str) -> String {
    match split_number(name) {
        (Some(old), _) if old == number => name.to_owned(),
        (_, rest) if rest.is_empty() || rest.starts_with('.') => format!("{number:02}{rest}"),
        (_, rest) => format!("{number:02}-{rest}"),
    }
}

/// The folder of `path`, which is empty at the top, and its last part.
pub(super) fn split_folder(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The ID of the level at `path`: its stem less its number, unless that is all of it.
pub fn id(path: &str) -> &str {
    let name = split_folder(path).1;
    unnumbered(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

/// What a chapter with no heading is called: `Cold rooms` for the folder `2-cold-rooms`.
pub fn chapter_title(folder: &str) -> String {
    let words = unnumbered(folder).replace(['-', '_'], " ");
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn unnumbered(stem: &str) -> &str {
    match split_number(stem).1.trim_start_matches(['.', ' ']) {
        "" => stem,
        rest => rest,
    }
}
