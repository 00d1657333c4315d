//! The sandbox's room. Of two running copies, the last to change it wins.

use serde::{Deserialize, Serialize};

use super::Store;
use super::forms::WrittenPlacement;
use crate::level::{self, Draft, Report};
use crate::rules::Placement;

const DOCUMENT: &str = "sandbox.ron";

/// A room with no goals, and what stands in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct SandboxRoom {
    /// Its walls, solid cells, thermostats and doors.
    pub draft: Draft,
    /// Its heaters, coolers and screens, of which there may be more than a level file can hold.
    pub pieces: Placement,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    /// A level file.
    room: String,
    pieces: WrittenPlacement,
}

impl From<SandboxRoom> for Written {
    fn from(SandboxRoom { draft, pieces }: SandboxRoom) -> Self {
        let (room, pieces) = (level::to_ron(&draft), WrittenPlacement(pieces));
        Self { room, pieces }
    }
}

impl TryFrom<Written> for SandboxRoom {
    type Error = Report;

    fn try_from(Written { room, pieces }: Written) -> Result<Self, Report> {
        let draft = level::read_draft(room.as_bytes(), DOCUMENT)?.draft;
        let pieces = pieces.0;
        Ok(Self { draft, pieces })
    }
}

impl Store {
    /// The room as it was last built, if it ever was.
    pub fn sandbox(&self) -> Option<SandboxRoom> {
        self.load::<Option<_>>(DOCUMENT).flatten()
    }

    /// Replaces that. If it fails, returns false and leaves a notice.
    pub fn save_sandbox(&self, room: SandboxRoom) -> bool {
        self.update(DOCUMENT, |_| Some(room)).is_ok()
    }
}
