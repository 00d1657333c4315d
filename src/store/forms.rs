//! The written forms of placements, paths and times.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::level::PieceName;
use crate::rules::{Facing, Piece, Placement, Pos, Power};

/// A placement, written as in a level file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Vec<WrittenPiece>", into = "Vec<WrittenPiece>")]
pub(super) struct WrittenPlacement(pub Placement);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPiece {
    row: u32,
    col: u32,
    facing: Facing,
    /// That of a screen is not read.
    power: u8,
    #[serde(default, skip_serializing_if = "PieceName::is_heater")]
    piece: PieceName,
}

impl From<WrittenPlacement> for Vec<WrittenPiece> {
    fn from(WrittenPlacement(placement): WrittenPlacement) -> Self {
        let write = |piece: Piece| {
            let ((pos, facing), kind) = (piece.place(), piece.kind());
            WrittenPiece {
                row: pos.row_number(),
                col: pos.col_number(),
                facing,
                power: kind.power().unwrap_or(Power::CLASSIC).get(),
                piece: PieceName::of(kind),
            }
        };
        placement.iter().map(write).collect()
    }
}

impl TryFrom<Vec<WrittenPiece>> for WrittenPlacement {
    type Error = &'static str;

    fn try_from(written: Vec<WrittenPiece>) -> Result<Self, Self::Error> {
        let read = |it: WrittenPiece| {
            let pos = Pos::from_one_based(it.row.into(), it.col.into());
            let pos = pos.ok_or("a heater is on no board")?;
            let power = Power::new(it.power).ok_or("a heater's power is not from 1 to 9")?;
            Ok(it.piece.kind(power).at(pos, it.facing))
        };
        let placement: Result<_, _> = written.into_iter().map(read).collect();
        placement.map(Self)
    }
}

/// A path: readable where it is Unicode, and exact where it is not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum WrittenPath {
    Text(PathBuf),
    #[cfg(any(unix, windows))]
    Raw(std::ffi::OsString),
}

impl WrittenPath {
    /// The form of `path` that means the same from any working directory.
    pub(super) fn new(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        #[cfg(any(unix, windows))]
        if path.to_str().is_none() {
            return Self::Raw(path.into());
        }
        Self::Text(path)
    }

    pub(super) fn into_path(self) -> PathBuf {
        match self {
            Self::Text(path) => path,
            #[cfg(any(unix, windows))]
            Self::Raw(path) => path.into(),
        }
    }
}

/// Milliseconds since 1970, which tell the later of two copies' changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Stamp(u64);

impl Stamp {
    /// The whole days since then.
    pub(super) fn days_old(self) -> u64 {
        Self::default().next().0.saturating_sub(self.0) / (24 * 60 * 60 * 1000)
    }

    /// Now, but later than this one even if the clock has been put back, or there is none.
    pub(super) fn next(self) -> Self {
        let now = cfg_select! {
            target_arch = "wasm32" => js_sys::Date::now() as u64,
            _ => (std::time::UNIX_EPOCH.elapsed()).map_or(0, |elapsed| elapsed.as_millis() as u64),
        };
        Self(now.max(self.0.saturating_add(1)))
    }
}

/// A value of which a merge keeps the one set last.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Latest<T> {
    at: Stamp,
    value: T,
}

impl<T: Clone + Ord> Latest<T> {
    pub(super) fn get(&self) -> &T {
        &self.value
    }

    pub(super) fn when(&self) -> Stamp {
        self.at
    }

    pub(super) fn is_unset(&self) -> bool {
        self.at == Stamp::default()
    }

    pub(super) fn set(&mut self, value: T) {
        (self.at, self.value) = (self.at.next(), value);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if other > self {
            self.clone_from(other);
        }
    }
}
