//! What can be done to a selection.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{Float, Selection, point};
use crate::game::screens::editor::document::{Document, Run};
use crate::game::screens::editor::edit::Edit;
use crate::game::screens::editor::tools::{Brush, Toolbox};
use crate::game::shared::naming::counted;
use crate::game::ui::Toast;
use crate::level::patch::{Area, Lost, Patch, Symmetry};
use crate::rules::{Border, Size};

/// The tools that fill a rectangle, with what each does to it.
pub const FILLERS: [(Brush, &str); 7] = [
    (Brush::Wall, "Wall it round"),
    (Brush::Goal, "Fill with the goal"),
    (Brush::Solid, "Fill with solid cells"),
    (Brush::Socket, "Fill with sockets"),
    (Brush::Reserved, "Fill with floor that takes no heater"),
    (Brush::Floor, "Fill with floor"),
    (Brush::Rail, "Fill with rails"),
];

#[derive(SystemParam)]
pub struct Selecting<'w> {
    pub(super) selection: ResMut<'w, Selection>,
    pub(super) document: ResMut<'w, Document>,
    pub(super) toolbox: ResMut<'w, Toolbox>,
    pub(super) toast: ResMut<'w, Toast>,
}

impl Selecting<'_> {
    pub(super) fn size(&self) -> Size {
        self.document.draft().board.size()
    }

    /// The selection as something apart from the room, which is not yet changed by that.
    pub(super) fn lift(&mut self) -> Option<&mut Float> {
        let (area, document) = (self.selection.area?, &self.document);
        Some(self.selection.float.get_or_insert_with(|| {
            let mut beneath = document.draft().clone();
            let patch = Patch::lift(&mut beneath, area);
            Float::new(beneath, patch, point(area.first), document.revision())
        }))
    }

    /// Puts the lifted selection in the draft, as part of the open run of moves.
    pub(super) fn put_down(&mut self) -> Option<()> {
        self.selection.note(self.document.draft());
        let float = self.selection.float.as_mut()?;
        let (area, mut draft) = (float.area(), float.beneath.clone());
        let lost = float.patch.put(&mut draft, area.first);
        (self.document).go_on(Run::Moving, Edit::Replace(draft.into()));
        float.revision = self.document.revision();
        self.selection.area = Some(area);
        self.selection.note(self.document.draft());
        match in_words(&lost) {
            Some(lost) => (self.toast).warn(format!("Here it costs {lost}, unless it moves on.")),
            None => self.toast.dismiss(),
        }
        Some(())
    }

    /// Moves its corner to `first`, or as near as the board allows.
    pub(super) fn move_to(&mut self, first: IVec2) -> Option<()> {
        if first != point(self.selection.area?.first) {
            self.lift()?.move_to(first);
            self.put_down();
        }
        Some(())
    }

    /// Mirrors or turns the selection or, with none, the whole room.
    pub(super) fn turn(&mut self, symmetry: Symmetry) {
        let room = self.size();
        let is_part = |area: &Area| area.size != room;
        if self.selection.area.filter(is_part).is_none() {
            self.selection.note(self.document.draft());
            self.document.make(Edit::Turn(symmetry));
            let whole = self.selection.area.map(|_| Area::whole(self.size()));
            self.selection.choose(whole);
            return self.selection.note(self.document.draft());
        }
        let Some(float) = self.lift() else { return };
        let turned = symmetry.of(&float.patch);
        if let Some(reason) = misfit(&turned, room) {
            return self.toast.warn(format!("Not turned: {reason}."));
        }
        float.patch = turned;
        self.put_down_as_one_step();
    }

    pub(super) fn put_down_as_one_step(&mut self) {
        self.document.end_step();
        self.put_down();
        self.document.end_step();
    }

    /// Takes it out of the room. The stored solution and decoy are no part of the room, and stay.
    pub(super) fn delete(&mut self) -> Option<()> {
        self.selection.note(self.document.draft());
        let mut draft = self.lift()?.beneath.clone();
        draft.set_solution(self.document.draft().stored_solution().as_ref());
        draft.set_decoy(self.document.draft().stored_decoy().as_ref());
        self.document.make(Edit::Replace(draft.into()));
        (self.selection.float, self.selection.is_carried) = (None, false);
        self.toast.dismiss();
        Some(())
    }

    pub(super) fn fill(&mut self, brush: Brush) -> Option<()> {
        let area = self.selection.area?;
        self.selection.note(self.document.draft());
        let toolbox = Toolbox {
            brush,
            ..*self.toolbox
        };
        self.document.make(match brush {
            Brush::Wall => Edit::Borders(area.rim().collect(), Some(Border::Wall)),
            Brush::Rail => Edit::Borders(area.edges().collect(), Some(Border::Rail)),
            Brush::Goal | Brush::Solid | Brush::Socket | Brush::Reserved | Brush::Floor => {
                Edit::Paint(area.cells().collect(), toolbox.tile()?)
            }
            Brush::Heater | Brush::Cooler | Brush::Thermostat | Brush::Door | Brush::Select => {
                return None;
            }
        });
        self.selection.choose(Some(area));
        self.selection.last_brush = Some(brush);
        Some(())
    }
}

/// Fills the selection as this tool does.
pub fn fill(In(brush): In<Brush>, mut selecting: Selecting) {
    selecting.fill(brush);
}

/// Why `patch` does not go into a room of this size, if it does not.
pub(super) fn misfit(patch: &Patch, room: Size) -> Option<String> {
    let Size { rows, cols } = patch.size();
    (rows > room.rows || cols > room.cols).then(|| {
        let room = format!("{} × {}", room.rows, room.cols);
        format!("it needs {rows} × {cols} cells, and the room has {room}")
    })
}

/// "1 goal cell and 2 walls".
fn in_words(lost: &Lost) -> Option<String> {
    let mut all = Vec::from_iter(lost.iter().map(|(name, &count)| counted(count, name)));
    let last = all.pop()?;
    Some(match all.is_empty() {
        true => last,
        false => format!("{} and {last}", all.join(", ")),
    })
}
