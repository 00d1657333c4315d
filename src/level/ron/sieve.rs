//! Finds every fault in a file's fields, though `ron` stops at the first: each field, and each
//! item of a list or a map, is put to `ron` alone, and only what it takes is kept.

use std::collections::{BTreeMap, BTreeSet};

use ron::error::Error;

use super::complaints::{explain, mismatch, missing, repeated, unknown};
use super::file::LevelFile;
use super::keys::Keys;
use super::lexer::{Bracket, significant};
use super::outline::{Node, character};
use crate::level::report::{Finding, Findings, quoted};

/// The fields that have no default, and what stands in for each when it cannot be read.
const REQUIRED: [(&str, &str); 2] = [("goals", "{}"), ("map", "\"\"")];

/// A file without its faults.
pub struct Sifted<'a> {
    pub file: LevelFile,
    /// The fields that are missing or could not be read in full.
    pub broken: BTreeSet<&'a str>,
}

pub fn sift<'a>(root: &Node<'a>, findings: &mut Findings) -> Option<Sifted<'a>> {
    let (name, first) = (root.name(), significant(root.text, root.span.start).span);
    if !matches!(name, "" | "Level") {
        let message = format_args!("a level begins with `Level(` or `(`, not {}", quoted(name));
        findings.push(Finding::error(first.clone(), message));
    }
    let (known, mut all_known) = (LevelFile::fields(), true);
    let (mut kept, mut broken) = (BTreeMap::new(), BTreeSet::new());
    for member in &root.members {
        let head = member.head();
        let finding = match member.key() {
            None => Finding::error(head, "this value belongs to no field")
                .help("a field is written `name: value`, and a list goes in `[` and `]`"),
            Some(key) if kept.contains_key(key) || broken.contains(key) => repeated(head, key),
            Some(key) if !known.contains(&key) => {
                all_known = false;
                unknown(head, "field", key, known)
            }
            Some(field) => {
                let mut sieve = Sieve {
                    field,
                    findings,
                    is_broken: false,
                };
                kept.extend(sieve.field(member.unwrapped()).map(|value| (field, value)));
                broken.extend(sieve.is_broken.then_some(field));
                continue;
            }
        };
        findings.push(finding);
    }
    for (field, stand_in) in REQUIRED {
        // An unknown field is likely this one misspelt, and has been complained of.
        if !kept.contains_key(field) && broken.insert(field) && all_known {
            findings.push(missing(first.clone(), field));
        }
        kept.entry(field).or_insert(stand_in.to_owned());
    }
    let fields = kept.iter().map(|(key, value)| format!("{key}: {value},"));
    let file = ron::from_str(&format!("({})", fields.collect::<String>()));
    let file = file.map_err(|error| findings.push(Finding::error(first, error.code)));
    file.ok().map(|file| Sifted { file, broken })
}

struct Sieve<'a> {
    field: &'a str,
    findings: &'a mut Findings,
    is_broken: bool,
}

impl Sieve<'_> {
    /// As much of the field's value as `ron` takes.
    fn field(&mut self, node: &Node) -> Option<String> {
        let is_collection = |empty| objection(self.field, empty).is_none();
        let (is_list, is_map) = (is_collection("[]"), is_collection("{}"));
        if is_list && node.is_in(Bracket::Square) {
            let items = node.members.iter().map(|item| self.value(item, "[", "]"));
            let items = items.flatten().collect::<Vec<_>>().join(",");
            // With an item gone, the rest would be blamed at the wrong places.
            (!self.is_broken).then(|| format!("[{items}]"))
        } else if is_map && node.is_in(Bracket::Curly) {
            let mut taken = BTreeSet::new();
            let entries = node.members.iter().map(|it| self.entry(it, &mut taken));
            Some(format!("{{{}}}", entries.flatten().collect::<String>()))
        } else if (is_list || is_map) && node.source() != "None" {
            self.refuse(Some(mismatch(node, self.field)))
        } else {
            self.value(node, "", "")
        }
    }

    /// An entry of `goals` or `thermostats`. `ron` would let the last of two with one key win.
    fn entry(&mut self, entry: &Node, taken: &mut BTreeSet<char>) -> Option<String> {
        let Some(key) = entry.key() else {
            return self.refuse(Some(mismatch(entry, self.field)));
        };
        let (value, head) = (self.value(entry, "{'A': ", "}"), entry.head());
        let keys = Keys::of(self.field);
        match character(key).filter(|&c| keys.allow(c)) {
            Some(c) if taken.insert(c) => Some(format!("{key}: {},", value?)),
            Some(_) => self.refuse(Some(repeated(head, key))),
            None if self.findings.any_within(&head) => self.refuse(None),
            None => self.refuse(Some(keys.refuse(head, key))),
        }
    }

    /// The value at `node`, if `ron` takes it as this field's between `before` and `after`.
    fn value(&mut self, node: &Node, before: &str, after: &str) -> Option<String> {
        if self.findings.any_within(&node.span) {
            return self.refuse(None);
        }
        let field = self.field;
        let objection = |value: &str| objection(field, &format!("{before}{value}{after}"));
        let value = node.plain(node.span.end);
        match objection(&value) {
            None => Some(value),
            Some(error) => self.refuse(Some(explain(node, field, error, objection))),
        }
    }

    fn refuse(&mut self, finding: Option<Finding>) -> Option<String> {
        self.findings.extend(finding);
        self.is_broken = true;
        None
    }
}

/// Why `ron` does not take `value` for `field`.
fn objection(field: &str, value: &str) -> Option<Error> {
    let file = ron::from_str::<LevelFile>(&format!("({field}: {value})"));
    match file.err()?.code {
        Error::MissingStructField { field, .. } if REQUIRED.iter().any(|it| it.0 == field) => None,
        error => Some(error),
    }
}
