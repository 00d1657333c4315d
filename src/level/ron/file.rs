//! The format of a level file.

use std::collections::BTreeMap;

use ron::error::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::optional;
use super::spelling::{self, INDENT, Inline, Text};
use crate::level::heater_entry::PowerEntry;
use crate::level::{Draft, GoalSpec, Invalid, Picture, map};
use crate::rules::{Band, Board, Degrees, Facing, Heater, Letter, Pos};

/// The newest format that this program knows.
pub const VERSION: u32 = 1;

/// A level file, as the `ron` crate reads and writes it with its default options.
///
/// It is unchecked. [`read`](crate::level::read) makes a level of a file, or says what is wrong.
// Reading, reporting and rewriting all follow this struct, so a new field is named only here and
// in the two conversions below. `complaints::expectation` says what it takes, if that is not text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub struct LevelFile {
    #[serde(default = "version", deserialize_with = "only_ours")]
    version: u32,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    name: Option<Text>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    brief: Option<Text>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    hint: Option<Text>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    heaters: Option<Inline<Vec<PowerEntry>>>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    deadline: Option<u32>,
    #[serde(serialize_with = "inline_if_few")]
    goals: BTreeMap<char, GoalEntry>,
    pub(super) map: String,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<PieceEntry>>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    decoy: Option<Vec<PieceEntry>>,
}

/// What a letter means: `(min: 20, max: 26, picture: Fern)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Goal", default, deny_unknown_fields)]
struct GoalEntry {
    #[serde(serialize_with = "optional::serialize", deserialize_with = "bare")]
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<Degrees>,
    #[serde(with = "optional", skip_serializing_if = "Option::is_none")]
    max: Option<Degrees>,
    #[serde(with = "optional", skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
}

/// An item of a placement. Unlike the released `HeaterEntry`, it is written without a power of 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Heater", deny_unknown_fields)]
struct PieceEntry {
    row: u16,
    col: u16,
    facing: Facing,
    #[serde(default, skip_serializing_if = "PowerEntry::is_classic")]
    power: PowerEntry,
}

fn version() -> u32 {
    VERSION
}

fn only_ours<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let ours = Some(u32::deserialize(from)?).filter(|&version| version == VERSION);
    ours.ok_or_else(|| de::Error::custom(format_args!("the version is not {VERSION}")))
}

fn bare<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Degrees>, D::Error> {
    Degrees::deserialize(from).map(Some)
}

fn inline_if_few<S: Serializer>(map: &BTreeMap<char, GoalEntry>, to: S) -> Result<S::Ok, S::Error> {
    match map.len() {
        ..=2 => Inline(map).serialize(to),
        _ => map.serialize(to),
    }
}

impl From<&Draft> for LevelFile {
    fn from(draft: &Draft) -> Self {
        let unless_empty = |text: &String| (!text.is_empty()).then(|| Text(text.clone()));
        let goal = |(letter, &GoalSpec { band, picture }): (&Letter, _)| {
            let min = (band.min != 0 || band.max.is_none()).then_some(band.min);
            let max = band.max;
            (letter.get(), GoalEntry { min, max, picture })
        };
        let piece = |&heater: &Heater| PieceEntry {
            row: heater.pos.row.wrapping_add(1),
            col: heater.pos.col.wrapping_add(1),
            facing: heater.facing,
            power: PowerEntry(heater.power),
        };
        let placement = |heaters: &Vec<_>| heaters.iter().map(piece).collect();
        let powers = draft.heaters.iter().copied().map(PowerEntry);
        let lines = map::draw(&draft.board).join(&format!("\n{INDENT}{INDENT}"));
        Self {
            version: VERSION,
            name: Some(Text(draft.name.clone())),
            brief: unless_empty(&draft.brief),
            hint: unless_empty(&draft.hint),
            heaters: Some(Inline(powers.collect())),
            deadline: Some(draft.deadline),
            goals: draft.goals.iter().map(goal).collect(),
            map: format!("\n{INDENT}{INDENT}{lines}\n{INDENT}"),
            solution: draft.solution.as_ref().map(placement),
            decoy: draft.decoy.as_ref().map(placement),
        }
    }
}

impl LevelFile {
    /// The draft, given the `board` that the map draws and the `name` of a file that has none.
    /// The keys of `goals` have been through the sieve, which refuses any that is not a letter.
    pub(super) fn into_draft(self, board: Board, name: String) -> Draft {
        let goal = |(key, GoalEntry { min, max, picture })| {
            let min = min.unwrap_or(0);
            let band = Band { min, max };
            Some((Letter::new(key)?, GoalSpec { band, picture }))
        };
        let heater = |it: PieceEntry| {
            let pos = Pos::new(it.row.wrapping_sub(1), it.col.wrapping_sub(1));
            Heater::new(pos, it.facing, it.power.0)
        };
        let placement = |pieces: Vec<_>| pieces.into_iter().map(heater).collect();
        let Inline(powers) = self.heaters.unwrap_or_default();
        Draft {
            name: self.name.map_or(name, |name| name.0),
            brief: self.brief.unwrap_or_default().0,
            hint: self.hint.unwrap_or_default().0,
            heaters: powers.into_iter().map(|power| power.0).collect(),
            deadline: self.deadline.unwrap_or(Draft::DEFAULT_DEADLINE),
            goals: self.goals.into_iter().filter_map(goal).collect(),
            board,
            solution: self.solution.map(placement),
            decoy: self.decoy.map(placement),
        }
    }

    /// The names of the fields, which `serde` tells only to one who gives a wrong one.
    pub(super) fn fields() -> &'static [&'static str] {
        match ron::from_str::<Self>("(_: 0)").map_err(|error| error.code) {
            Err(Error::NoSuchStructField { expected, .. }) => expected,
            _ => unreachable!("unknown fields are denied"),
        }
    }
}

/// The level file for `draft`, playable or not.
///
/// [`read_draft`](crate::level::read_draft) gives the same draft back, for any board of 1 to 256
/// rows and columns.
pub fn to_ron(draft: &Draft) -> String {
    // `ron` names every struct or none.
    let fields = spelling::written(&LevelFile::from(draft), 2);
    format!("Level{}\n", fields.expect("RON can hold any draft"))
}

/// The level file for `draft`, unless that would not load as a level.
///
/// This is what refuses a classic level that has no goal, or whose heater faces a wall or the edge.
pub fn to_ron_checked(draft: &Draft) -> Result<String, Invalid> {
    Invalid::check(&draft.errors(&draft.puzzle()))?;
    Ok(to_ron(draft))
}
