//! From an outline to a draft, one field at a time so that each can fail alone.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;

use super::entries::{GoalEntry, PowerEntry};
use super::lexer::{Bracket, Kind, significant};
use super::outline::{Member, Node};
use super::{HeaterEntry, VERSION, blame, literal, parser, values};
use crate::level::map::{self, Drawing};
use crate::level::report::{Finding, Findings, Span, quoted};
use crate::level::{Draft, Field, Level};
use crate::rules::{Board, Heater, Letter, Size};

pub fn read_draft(text: &str, name: String, findings: &mut Findings) -> Option<Draft> {
    let root = outline(text, findings)?;
    Some(Reading::new(text, &root, name, findings).draft)
}

pub fn read_level(text: &str, name: String, findings: &mut Findings) -> Option<Level> {
    let root = outline(text, findings)?;
    let mut reading = Reading::new(text, &root, name, findings);
    if reading.findings.has_errors() {
        let errors = reading.draft.errors(&reading.draft.puzzle());
        blame::report(&mut reading, &errors);
        return None;
    }
    let review = reading.draft.review();
    blame::report(&mut reading, &review.problems);
    Some(Level::reviewed(reading.draft, review))
}

fn outline(text: &str, findings: &mut Findings) -> Option<Node> {
    if let Some(span) = newer_version(text) {
        let version = quoted(&text[span.clone()]);
        let message =
            format_args!("this level is of version {version}, which is newer than this program");
        let help = format_args!("update Warmfront: this one reads version {VERSION}");
        findings.push(Finding::error(span, message).help(help));
        return None;
    }
    parser::parse(text, findings)
}

/// Finds a version above ours by tokens alone, since the rest of such a file may make no sense.
fn newer_version(text: &str) -> Option<Span> {
    let (mut token, mut depth) = (significant(text, 0), 0);
    loop {
        let next = significant(text, token.span.end);
        match token.kind {
            Kind::End => return None,
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            Kind::Word
                if depth <= 1 && next.kind == Kind::Colon && &text[token.span] == "version" =>
            {
                let span = significant(text, next.span.end).span;
                let number = text[span.clone()].parse::<f64>();
                return number
                    .is_ok_and(|number| number > VERSION.into())
                    .then_some(span);
            }
            _ => {}
        }
        token = next;
    }
}

/// A draft as far as it could be read, and where each part of it came from.
pub struct Reading<'a> {
    pub text: &'a str,
    pub findings: &'a mut Findings,
    pub draft: Draft,
    pub fields: BTreeMap<Field, &'a Member>,
    pub goals: BTreeMap<Letter, &'a Member>,
    pub drawing: Option<Drawing>,
    /// The fields that are missing or could not be read in full.
    pub broken: BTreeSet<Field>,
}

impl<'a> Reading<'a> {
    fn new(text: &'a str, root: &'a Node, name: String, findings: &'a mut Findings) -> Self {
        let draft = Draft {
            name,
            ..Draft::new(Board::new(Size::default()))
        };
        let (fields, goals, broken) = Default::default();
        let mut reading = Self {
            text,
            findings,
            draft,
            fields,
            goals,
            drawing: None,
            broken,
        };
        let all_known = reading.gather(root);
        for (field, member) in reading.fields.clone() {
            if reading.field(field, member.value.unwrapped(text)).is_none() {
                reading.broken.insert(field);
            }
        }
        for field in [Field::Goals, Field::Map] {
            // An unknown field is likely this one misspelt, and has been complained of.
            if !reading.fields.contains_key(&field) && reading.broken.insert(field) && all_known {
                let span = significant(text, root.span.start).span;
                let help = format_args!("`{field}` takes {}", values::expectation(field.name()));
                let message = format_args!("the field `{field}` is missing");
                reading
                    .findings
                    .push(Finding::error(span, message).help(help));
            }
        }
        reading
    }

    /// Sorts the members of `root` by field, and says whether each had a known name.
    fn gather(&mut self, root: &'a Node) -> bool {
        let name = root.name(self.text);
        if !matches!(name, "" | "Level") {
            let span = root.span.start..root.span.start + name.len();
            let message = format_args!("a level begins with `Level(` or `(`, not {}", quoted(name));
            self.findings.push(Finding::error(span, message));
        }
        let mut all_known = true;
        for member in root.members() {
            let key = member.key(self.text);
            let finding = match (key, key.and_then(Field::named)) {
                (_, Some(field)) if self.fields.contains_key(&field) => {
                    values::repeated(member.head(), field)
                }
                (_, Some(field)) => {
                    self.fields.insert(field, member);
                    continue;
                }
                (Some(key), None) => {
                    all_known = false;
                    values::unknown(member.head(), "field", key, &Field::ALL.map(Field::name))
                }
                (None, None) => Finding::error(member.head(), "this value belongs to no field")
                    .help("a field is written `name: value`, and a list goes in `[` and `]`"),
            };
            self.findings.push(finding);
        }
        all_known
    }

    fn field(&mut self, field: Field, node: &'a Node) -> Option<()> {
        let is_optional = !matches!(field, Field::Version | Field::Goals | Field::Map);
        if is_optional && &self.text[node.span.clone()] == "None" {
            return Some(());
        }
        match field {
            Field::Version => {
                if self.value::<u32>(node, field)? != VERSION {
                    self.mismatch(node, field)?;
                }
            }
            Field::Name => self.draft.name = self.value(node, field)?,
            Field::Brief => self.draft.brief = self.value(node, field)?,
            Field::Hint => self.draft.hint = self.value(node, field)?,
            Field::Deadline => self.draft.deadline = self.value(node, field)?,
            Field::Heaters => {
                self.draft.heaters = self.list(node, field, |PowerEntry(power)| power)?
            }
            Field::Goals => self.goals(node)?,
            Field::Map => self.map(node)?,
            Field::Solution => self.draft.solution = Some(self.placement(node, field)?),
            Field::Decoy => self.draft.decoy = Some(self.placement(node, field)?),
        }
        Some(())
    }

    fn value<T: DeserializeOwned>(&mut self, node: &Node, field: Field) -> Option<T> {
        if self.findings.any_within(&node.span) {
            return None;
        }
        let value = values::read(self.text, node, field.name());
        value.map_err(|finding| self.findings.push(finding)).ok()
    }

    fn mismatch(&mut self, node: &Node, field: Field) -> Option<()> {
        self.findings
            .push(values::mismatch(self.text, node, field.name()));
        None
    }

    fn list<T: DeserializeOwned, U>(
        &mut self,
        node: &Node,
        field: Field,
        convert: fn(T) -> U,
    ) -> Option<Vec<U>> {
        let items = node.members_in(Bracket::Square);
        let Some(items) = items.filter(|items| items.iter().all(|item| item.key.is_none())) else {
            return self.mismatch(node, field).and(None);
        };
        let values: Vec<_> = items
            .iter()
            .map(|item| self.value(&item.value, field))
            .collect();
        values.into_iter().map(|value| value.map(convert)).collect()
    }

    fn placement(&mut self, node: &Node, field: Field) -> Option<Vec<Heater>> {
        self.list::<HeaterEntry, _>(node, field, Heater::from)
    }

    fn goals(&mut self, node: &'a Node) -> Option<()> {
        let Some(entries) = node.members_in(Bracket::Curly) else {
            return self.mismatch(node, Field::Goals);
        };
        let sound = entries.iter().filter_map(|entry| self.goal(entry)).count();
        (sound == entries.len()).then_some(())
    }

    fn goal(&mut self, entry: &'a Member) -> Option<()> {
        let Some(key) = entry.key(self.text) else {
            return self.mismatch(&entry.value, Field::Goals);
        };
        let spec = self.value::<GoalEntry>(&entry.value, Field::Goals);
        let Some(letter) = letter(key) else {
            if !self.findings.any_within(&entry.head()) {
                self.findings.push(bad_letter(entry.head(), key));
            }
            return None;
        };
        if self.goals.contains_key(&letter) {
            self.findings.push(values::repeated(entry.head(), key));
            return None;
        }
        self.goals.insert(letter, entry);
        self.draft.goals.insert(letter, spec?.into());
        Some(())
    }

    fn map(&mut self, node: &Node) -> Option<()> {
        let map: String = self.value(node, Field::Map)?;
        let faults = match map::read(&map) {
            Ok(mut drawing) => {
                self.draft.board = drawing.board.clone();
                let faults = std::mem::take(&mut drawing.faults);
                self.drawing = Some(drawing);
                faults
            }
            Err(fault) => vec![fault],
        };
        let is_sound = faults.is_empty();
        for mut fault in faults {
            fault.span = self.in_map(&fault.span);
            self.findings.push(fault);
        }
        is_sound.then_some(())
    }

    /// Where `span` of the map's own text is in the file.
    pub fn in_map(&self, span: &Span) -> Span {
        let literal = self.fields[&Field::Map]
            .value
            .unwrapped(self.text)
            .span
            .clone();
        let at = |offset| literal.start + literal::spelt_at(&self.text[literal.clone()], offset);
        at(span.start)..at(span.end)
    }
}

/// The letter that a key of `goals` stands for.
pub fn letter(key: &str) -> Option<Letter> {
    Letter::new(ron::from_str(key).ok()?)
}

fn bad_letter(span: Span, key: &str) -> Finding {
    let message = "a key of `goals` is one capital letter, A to Z, in single quotes";
    let finding = Finding::error(span, format_args!("{message}, not {}", quoted(key)));
    match key.trim_matches(['"', '\'']).parse::<char>() {
        Ok(c) if c.is_ascii_alphabetic() => {
            finding.help(format_args!("write `'{}'`", c.to_ascii_uppercase()))
        }
        _ => finding,
    }
}
