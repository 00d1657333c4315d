//! Changing a level file without disturbing what its author typed.

use super::edits::Layout;
use super::outline::Node;
use super::{parser, to_ron};
use crate::level::report::Findings;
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
    let edited = edited(&text, &to_ron(&old.draft), &to_ron(new)).map(|it| encoding.encode(&it));
    // These bytes will replace someone's work, so they are read back first.
    let holds_new =
        |bytes: &Vec<u8>| read_draft(bytes, origin).is_ok_and(|read| read.draft == *new);
    edited
        .filter(holds_new)
        .ok_or_else(|| refuse("the result would pass the limits of a level file"))
}

/// Makes to `text` the changes by which `new` differs from `old`, both as Warmfront writes them.
fn edited(text: &str, old: &str, new: &str) -> Option<String> {
    let [root, old, new] = [text, old, new].map(|it| parser::file(it, &mut Findings::default()));
    let (root, mut text) = (root?, text.to_owned());
    update(&mut text, &Layout::of(&root), root.span.start, &old?, &new?)?;
    Some(text)
}

/// Changes the value at the byte `start` from `old` to `new`, member by member where it can.
fn update(text: &mut String, layout: &Layout, start: usize, old: &Node, new: &Node) -> Option<()> {
    /// Each edit outlines the value again, so a list that is longer than any level needs goes whole.
    const LONGEST: usize = 32;
    let typed = parser::value_at(text, start)?;
    let by_member = |node: &Node| (1..=LONGEST).contains(&node.members.len());
    // A screen's edge has two names, and the file may use the other.
    let is_screen = old
        .member("piece")
        .is_some_and(|it| it.source() == "Screen");
    if !by_member(old) || !by_member(new) || typed.members.is_empty() || is_screen {
        layout.replace(&typed, new).apply(text);
        return Some(());
    }
    for (index, member) in new.members.iter().enumerate() {
        let before = counterpart(old, new, index);
        if before.is_some_and(|before| before.source() == member.source()) {
            continue;
        }
        let typed = parser::value_at(text, start)?;
        match (counterpart(&typed, new, index).map(Node::unwrapped), before) {
            (Some(value), Some(before)) => {
                let start = value.span.start;
                update(text, layout, start, before, member)?;
            }
            (Some(value), None) => layout.replace(value, member).apply(text),
            (None, _) => {
                let anchor = (0..index).rev().find_map(|it| counterpart(&typed, new, it));
                layout.insert(&typed, anchor, member)?.apply(text);
            }
        }
    }
    // From the end, so that the items of a list keep their indices.
    for index in (0..old.members.len())
        .rev()
        .filter(|&it| counterpart(new, old, it).is_none())
    {
        let typed = parser::value_at(text, start)?;
        if let Some(member) = counterpart(&typed, old, index) {
            layout.remove(member).apply(text);
        }
    }
    Some(())
}

/// The member of `group` that answers to the one at `index` of `other`.
fn counterpart<'n, 'a>(group: &'n Node<'a>, other: &Node, index: usize) -> Option<&'n Node<'a>> {
    match other.members[index].key() {
        Some(key) => group.member(key),
        None => group.members.get(index),
    }
}
