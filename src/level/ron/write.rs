//! From a draft to text.

use super::{HeaterEntry, VERSION, literal};
use crate::level::{Draft, Field, GoalSpec, Invalid, map};
use crate::rules::{Heater, Power};

/// The level file for `draft`, playable or not.
///
/// [`read_draft`](crate::level::read_draft) gives the same draft back, for any board of 1 to 256
/// rows and columns.
pub fn to_ron(draft: &Draft) -> String {
    let layout = Layout {
        indent: "",
        step: "    ",
        line_end: "\n",
    };
    format!("Level{}\n", Value::of(draft).render(layout))
}

/// The level file for `draft`, unless that would not load as a level.
///
/// This is what refuses a classic level whose heater faces a wall or the edge.
pub fn to_ron_checked(draft: &Draft) -> Result<String, Invalid> {
    Invalid::check(&draft.errors(&draft.puzzle()))?;
    Ok(to_ron(draft))
}

/// A value to be written, without the fields that a file would leave out.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Atom(String),
    /// The lines of a map.
    Drawing(Vec<String>),
    Group {
        brackets: [char; 2],
        /// Whether each member gets a line of its own.
        tall: bool,
        members: Vec<(Key, Value)>,
    },
}

/// How a member of a group is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Field(&'static str),
    Letter(crate::rules::Letter),
    Index(usize),
}

/// The white space of the file being written.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    /// What the line that a value begins on is indented by.
    pub indent: &'a str,
    /// What each level of nesting adds to that.
    pub step: &'a str,
    pub line_end: &'a str,
}

impl Key {
    /// What stands before the value.
    pub fn label(self) -> String {
        match self {
            Self::Field(name) => format!("{name}: "),
            Self::Letter(letter) => format!("'{letter}': "),
            Self::Index(_) => String::new(),
        }
    }
}

impl Value {
    pub fn of(draft: &Draft) -> Self {
        let text = |text: &str| Self::Atom(literal::quote(text));
        let goals = draft
            .goals
            .iter()
            .map(|(&letter, spec)| (Key::Letter(letter), Self::goal(spec)));
        let goals = Self::Group {
            brackets: ['{', '}'],
            tall: draft.goals.len() > 2,
            members: goals.collect(),
        };
        let powers = Self::list(false, draft.heaters.iter().map(Self::atom));
        let fields = [
            (Field::Version, Some(Self::atom(VERSION))),
            (Field::Name, Some(text(&draft.name))),
            (
                Field::Brief,
                (!draft.brief.is_empty()).then(|| text(&draft.brief)),
            ),
            (
                Field::Hint,
                (!draft.hint.is_empty()).then(|| text(&draft.hint)),
            ),
            (Field::Heaters, Some(powers)),
            (Field::Deadline, Some(Self::atom(draft.deadline))),
            (Field::Goals, Some(goals)),
            (Field::Map, Some(Self::Drawing(map::draw(&draft.board)))),
            (
                Field::Solution,
                draft.solution.as_deref().map(Self::placement),
            ),
            (Field::Decoy, draft.decoy.as_deref().map(Self::placement)),
        ];
        Self::record(true, fields.map(|(field, value)| (field.name(), value)))
    }

    fn atom(value: impl ToString) -> Self {
        Self::Atom(value.to_string())
    }

    /// A variant, which RON spells as Rust does.
    fn variant(value: impl std::fmt::Debug) -> Self {
        Self::Atom(format!("{value:?}"))
    }

    fn record<const N: usize>(tall: bool, fields: [(&'static str, Option<Self>); N]) -> Self {
        let given = fields
            .into_iter()
            .filter_map(|(name, value)| Some((Key::Field(name), value?)));
        Self::Group {
            brackets: ['(', ')'],
            tall,
            members: given.collect(),
        }
    }

    fn list(tall: bool, items: impl Iterator<Item = Self>) -> Self {
        let members = items
            .enumerate()
            .map(|(index, item)| (Key::Index(index), item));
        Self::Group {
            brackets: ['[', ']'],
            tall,
            members: members.collect(),
        }
    }

    fn goal(&GoalSpec { band, picture }: &GoalSpec) -> Self {
        let needs_min = band.min != 0 || band.max.is_none();
        let fields = [
            ("min", needs_min.then(|| Self::atom(band.min))),
            ("max", band.max.map(Self::atom)),
            ("picture", picture.map(Self::variant)),
        ];
        Self::record(false, fields)
    }

    fn placement(heaters: &[Heater]) -> Self {
        let heater = |&heater: &Heater| {
            let HeaterEntry { row, col, .. } = heater.into();
            let fields = [
                ("row", Some(Self::atom(row))),
                ("col", Some(Self::atom(col))),
                ("facing", Some(Self::variant(heater.facing))),
                (
                    "power",
                    (heater.power != Power::CLASSIC).then(|| Self::atom(heater.power)),
                ),
            ];
            Self::record(false, fields)
        };
        Self::list(!heaters.is_empty(), heaters.iter().map(heater))
    }

    pub fn render(&self, layout: Layout<'_>) -> String {
        let Layout {
            indent,
            step,
            line_end,
        } = layout;
        let inner = &format!("{indent}{step}");
        let block = |[open, close]: [char; 2], lines: &[String], end: &str| {
            let lines = lines
                .iter()
                .map(|line| format!("{inner}{line}{end}{line_end}"));
            format!(
                "{open}{line_end}{}{indent}{close}",
                lines.collect::<String>()
            )
        };
        match self {
            Self::Atom(text) => text.clone(),
            Self::Drawing(lines) => block(['"', '"'], lines, ""),
            &Self::Group {
                brackets: [open, close],
                tall,
                ref members,
            } => {
                let layout = Layout {
                    indent: inner,
                    ..layout
                };
                let members = members
                    .iter()
                    .map(|(key, value)| key.label() + &value.render(layout));
                let members: Vec<_> = members.collect();
                if tall {
                    block([open, close], &members, ",")
                } else {
                    format!("{open}{}{close}", members.join(", "))
                }
            }
        }
    }
}
