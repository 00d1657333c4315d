//! Changing a level file without disturbing what its author typed.

use super::document::Document;
use super::write::{Key, Value};
use crate::level::{Draft, Format, Report, encoding, read_draft};

/// The level file `original`, changed as little as it can be so that it holds `new`.
///
/// Every comment is kept. So are the layout and spelling of all that is unchanged, the line ends,
/// the byte-order mark and the encoding. `origin` is the file's name, as for
/// [`read`](crate::level::read): a file that takes its name from its stem is left that way.
///
/// It fails if `original` is not a RON file that [`read_draft`] takes.
pub fn rewrite(original: &[u8], origin: &str, new: &Draft) -> Result<Vec<u8>, Report> {
    let refuse = |why| Report::placeless(origin, format_args!("cannot rewrite {origin}: {why}"));
    let old = read_draft(original, origin)?;
    if old.format != Format::Ron {
        return Err(refuse("it is not a RON file"));
    }
    let (text, encoding) = encoding::decode(original, origin)?;
    let edited = Document::new(text).and_then(|mut document| {
        update(
            &mut document,
            &mut Vec::new(),
            &Value::of(&old.draft),
            &Value::of(new),
        )?;
        Some(encoding.encode(document.text()))
    });
    // These bytes will replace someone's work, so they are read back first.
    let holds_new =
        |bytes: &Vec<u8>| read_draft(bytes, origin).is_ok_and(|read| read.draft == *new);
    edited
        .filter(holds_new)
        .ok_or_else(|| refuse("the result would pass the limits of a level file"))
}

/// Changes the value at `path` from `old` to `new`, member by member where both have members.
fn update(document: &mut Document, path: &mut Vec<Key>, old: &Value, new: &Value) -> Option<()> {
    /// Each edit outlines the file again, so a list that is longer than any level needs goes whole.
    const LONGEST: usize = 32;
    let by_member = |members: &[_]| (1..=LONGEST).contains(&members.len());
    let (old, new) = match (old, new) {
        _ if old == new => return Some(()),
        (Value::Group { members: old, .. }, Value::Group { members: new, .. })
            if by_member(old) && by_member(new) && document.holds_members(path) =>
        {
            (old, new)
        }
        _ => return document.replace(path, new),
    };
    for (index, (key, value)) in new.iter().enumerate() {
        let before = old
            .iter()
            .find(|(other, _)| other == key)
            .map(|(_, before)| before);
        if before == Some(value) {
            continue;
        }
        path.push(*key);
        match before {
            _ if !document.has(path) => {
                let earlier: Vec<_> = new[..index].iter().map(|&(key, _)| key).collect();
                document.insert(path, &earlier, value)?;
            }
            Some(before) => update(document, path, before, value)?,
            None => document.replace(path, value)?,
        }
        path.pop();
    }
    // From the end, so that the items of a list keep their indices.
    for (key, _) in old
        .iter()
        .rev()
        .filter(|(key, _)| new.iter().all(|(kept, _)| kept != key))
    {
        path.push(*key);
        if document.has(path) {
            document.remove(path)?;
        }
        path.pop();
    }
    Some(())
}
