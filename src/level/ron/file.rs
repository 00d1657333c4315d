//! The format of a level file.

use std::collections::BTreeMap;

use ron::error::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::optional;
use super::spelling::{self, INDENT, Inline, Text};
use crate::level::heater_entry::PowerEntry;
use crate::level::piece_entry::PieceEntry;
use crate::level::{Draft, GoalSpec, Invalid, Picture, Theme, map};
use crate::rules::{Band, Board, Degrees, Digit, Effect, Letter, Placement, Power, Setting};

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
    theme: Option<Theme>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    heaters: Option<Inline<Vec<PowerEntry>>>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    coolers: Option<Inline<Vec<PowerEntry>>>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    screens: Option<u32>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    hold: Option<u32>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    deadline: Option<u32>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    thermostats: Option<Legend<ThermostatEntry>>,
    #[serde(default, with = "optional", skip_serializing_if = "Option::is_none")]
    fixed: Option<Vec<PieceEntry>>,
    goals: Legend<GoalEntry>,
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
    #[serde(
        serialize_with = "optional::serialize",
        deserialize_with = "optional::bare"
    )]
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<Degrees>,
    #[serde(with = "optional", skip_serializing_if = "Option::is_none")]
    max: Option<Degrees>,
    #[serde(with = "optional", skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
}

/// What a digit means: `(at: 14, does: Open, latch: true)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Thermostat", deny_unknown_fields)]
struct ThermostatEntry {
    at: Degrees,
    does: Effect,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    latch: bool,
}

/// Entries by their letter or digit, on one line if they are few.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
struct Legend<T>(BTreeMap<char, T>);

impl<T: Serialize> Serialize for Legend<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.0.len() {
            ..=2 => Inline(&self.0).serialize(to),
            _ => self.0.serialize(to),
        }
    }
}

fn version() -> u32 {
    VERSION
}

fn only_ours<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let ours = Some(u32::deserialize(from)?).filter(|&version| version == VERSION);
    ours.ok_or_else(|| de::Error::custom(format_args!("the version is not {VERSION}")))
}

impl From<&Draft> for LevelFile {
    fn from(draft: &Draft) -> Self {
        let unless_empty = |text: &String| (!text.is_empty()).then(|| Text(text.clone()));
        let goal = |(letter, &GoalSpec { band, picture }): (&Letter, _)| {
            let min = (band.min != 0 || band.max.is_none()).then_some(band.min);
            let max = band.max;
            (letter.get(), GoalEntry { min, max, picture })
        };
        let thermostat = |(digit, &Setting { at, does, latch }): (&Digit, _)| {
            (digit.get(), ThermostatEntry { at, does, latch })
        };
        let thermostats = Legend(draft.thermostats.iter().map(thermostat).collect());
        let entries = |placement: &Placement| placement.iter().map(PieceEntry).collect();
        let powers = |powers: &[Power]| Inline(powers.iter().copied().map(PowerEntry).collect());
        let lines = map::draw(&draft.board).join(&format!("\n{INDENT}{INDENT}"));
        Self {
            version: VERSION,
            name: Some(Text(draft.name.clone())),
            brief: unless_empty(&draft.brief),
            hint: unless_empty(&draft.hint),
            theme: draft.theme,
            heaters: Some(powers(&draft.heaters)),
            coolers: (!draft.coolers.is_empty()).then(|| powers(&draft.coolers)),
            screens: (draft.screens > 0).then(|| draft.screens.try_into().unwrap_or(u32::MAX)),
            hold: (draft.hold != 1).then_some(draft.hold),
            deadline: Some(draft.deadline),
            thermostats: (!draft.thermostats.is_empty()).then_some(thermostats),
            fixed: (!draft.fixed.is_empty()).then(|| entries(&draft.fixed)),
            goals: Legend(draft.goals.iter().map(goal).collect()),
            map: format!("\n{INDENT}{INDENT}{lines}\n{INDENT}"),
            solution: draft.stored_solution().as_ref().map(entries),
            decoy: draft.stored_decoy().as_ref().map(entries),
        }
    }
}

impl LevelFile {
    /// The draft, given the `board` that the map draws and the `name` of a file that has none.
    /// The keys have been through the sieve, which refuses any that is not a letter or a digit.
    pub(super) fn into_draft(self, board: Board, name: String) -> Draft {
        let goal = |(key, GoalEntry { min, max, picture })| {
            let min = min.unwrap_or(0);
            let band = Band { min, max };
            Some((Letter::new(key)?, GoalSpec { band, picture }))
        };
        let thermostat = |(key, ThermostatEntry { at, does, latch })| {
            Some((Digit::new(key)?, Setting { at, does, latch }))
        };
        let thermostats = self.thermostats.into_iter().flat_map(|legend| legend.0);
        let placement = |entries: Vec<PieceEntry>| entries.into_iter().map(|it| it.0).collect();
        let powers = |entries: Option<Inline<Vec<PowerEntry>>>| {
            entries
                .unwrap_or_default()
                .0
                .into_iter()
                .map(|it| it.0)
                .collect()
        };
        let mut draft = Draft {
            name: self.name.map_or(name, |name| name.0),
            brief: self.brief.unwrap_or_default().0,
            hint: self.hint.unwrap_or_default().0,
            theme: self.theme,
            heaters: powers(self.heaters),
            coolers: powers(self.coolers),
            screens: self.screens.unwrap_or(0) as usize,
            hold: self.hold.unwrap_or(1),
            deadline: self.deadline.unwrap_or(Draft::DEFAULT_DEADLINE),
            goals: self.goals.0.into_iter().filter_map(goal).collect(),
            thermostats: thermostats.filter_map(thermostat).collect(),
            fixed: self.fixed.map(placement).unwrap_or_default(),
            ..Draft::new(board)
        };
        draft.set_solution(self.solution.map(placement).as_ref());
        draft.set_decoy(self.decoy.map(placement).as_ref());
        draft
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
