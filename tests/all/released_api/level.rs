//! `warmfront::level` as it was released.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use warmfront::level::*;
use warmfront::rules::*;

use super::Value;

implements!(HeaterEntry: Value + Copy + Hash + Serialize + DeserializeOwned + From<Heater>);
const _: fn(&[u8], &str, &Draft) -> Result<Vec<u8>, Report> = rewrite;
const _: fn(&Draft) -> String = to_ron;
const _: fn(&Draft) -> Result<String, Invalid> = to_ron_checked;

implements!(Invalid: Value + Error);
const _: fn(&Invalid) -> &[Problem] = Invalid::problems;

implements!(Level: Value);
const _: fn(Draft) -> Result<Level, Invalid> = Level::new;
const _: fn(&Level) -> &Draft = Level::draft;
const _: fn(&Level) -> &Puzzle = Level::puzzle;
const _: fn(&Level) -> Option<Score> = Level::par;
const _: fn(&Level) -> Option<&[Heater]> = Level::solution;

fields!(open Draft {
    name: String,
    brief: String,
    hint: String,
    heaters: Vec<Power>,
    deadline: u32,
    goals: BTreeMap<Letter, GoalSpec>,
    board: Board,
    solution: Option<Vec<Heater>>,
    decoy: Option<Vec<Heater>>,
});
implements!(Draft: Value + Hash);
const _: u32 = Draft::DEFAULT_DEADLINE;
const _: fn(Board) -> Draft = Draft::new;
const _: fn(&Draft) -> Puzzle = Draft::puzzle;
const _: fn(&Draft, Letter) -> GoalSpec = Draft::goal;
const _: fn(&Draft) -> Vec<Problem> = Draft::problems;

fields!(open GoalSpec { band: Band, picture: Option<Picture> });
implements!(GoalSpec: Value + Copy + Default + Hash);
const _: fn(Band) -> GoalSpec = GoalSpec::new;
const _: fn(&GoalSpec) -> Picture = GoalSpec::picture;

variants!(open Picture {
    Fern,
    Cat,
    Ice,
    Orchid,
    Lemon,
    Seedling,
    Bread,
    Egg,
    Kettle,
    Sorbet,
    Snowman,
    Candle,
});
implements!(Picture: Value + Copy + Ord + Hash + Serialize + DeserializeOwned);
const _: &[Picture] = Picture::ALL;

variants!(open Field {
    Version,
    Name,
    Brief,
    Hint,
    Heaters,
    Deadline,
    Goals,
    Map,
    Solution,
    Decoy,
});
implements!(Field: Value + Copy + Ord + Hash + Display);
callable!(const fn Field::name(this: Field) -> &'static str);

variants!(open Format { Ron, Classic, Share });
implements!(Format: Value + Copy + Hash);
const _: fn(&Path) -> Result<Loaded, Report> = read_file;

fields!(open Loaded { level: Level, warnings: Report, format: Format });
implements!(Loaded: Value);

fields!(open LoadedDraft { draft: Draft, warnings: Report, format: Format });
implements!(LoadedDraft: Value);
const _: fn(&[u8], &str) -> Result<Loaded, Report> = read;
callable!(fn read_bytes(stream: impl Read, origin: &str) -> Result<Vec<u8>, Report>);
const _: fn(&[u8], &str) -> Result<LoadedDraft, Report> = read_draft;

variants!(open Problem {
    BoardSize { 0: Size },
    TooManyHeaters { 0: usize },
    Deadline { 0: u32 },
    TextTooLong { field: Field, length: usize, limit: usize },
    Temperature { letter: Letter, value: Degrees },
    MinAboveMax { letter: Letter, min: Degrees, max: Degrees },
    UndefinedLetter { letter: Letter, pos: Pos },
    NothingToWarm,
    BlockedHeater { heater: Heater, refusal: Refusal },
    UnusedGoal { 0: Letter },
    IllegalSolution { index: usize, heater: Heater, refusal: Refusal },
    LosingSolution { 0: Ending },
});
implements!(Problem: Value + Copy + Error);
const _: fn(&Problem) -> Severity = Problem::severity;
const _: fn(&Problem) -> Field = Problem::field;
const _: fn(&Problem) -> Option<Pos> = Problem::cell;

fields!(open Diagnostic {
    severity: Severity,
    place: Option<Place>,
    message: String,
    help: Option<String>,
    excerpt: Option<Excerpt>,
});
implements!(Diagnostic: Value);

fields!(closed Excerpt { text: String, cause: Range<usize> });
implements!(Excerpt: Value);

fields!(closed Place { line: usize, column: usize });
implements!(Place: Value + Copy + Ord + Hash);

implements!(Report: Value + Default + Error);
const _: fn(&str, &io::Error) -> Report = Report::unreadable;
const _: fn(&Report) -> &str = Report::origin;
const _: fn(&Report) -> &[Diagnostic] = Report::diagnostics;
const _: fn(&Report) -> usize = Report::left_out;
const _: fn(&Report) -> bool = Report::is_empty;
const _: fn(&Report) -> String = Report::coloured;

variants!(closed Severity { Warning, Error });
implements!(Severity: Value + Copy + Ord + Hash);
const _: fn(&str) -> String = printable;

const _: RangeInclusive<u16> = limits::SIDE;
const _: usize = limits::HEATERS;
const _: RangeInclusive<u32> = limits::DEADLINE;
const _: RangeInclusive<Degrees> = limits::DEGREES;
const _: usize = limits::NAME_CHARS;
const _: usize = limits::TEXT_CHARS;
const _: usize = limits::FILE_BYTES;

variants!(open share::Error {
    NotACode,
    Damaged,
    Newer { 0: u32 },
    TooLarge,
    Invalid { 0: Invalid },
});
implements!(share::Error: Value + Error + From<Invalid>);
const _: fn(&Level) -> Result<String, Invalid> = share::encode;
const _: fn(&str) -> Result<Level, share::Error> = share::decode;
const _: fn(&str) -> bool = share::is_code;
