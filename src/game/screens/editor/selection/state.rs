//! What is selected, and what lies beneath it once it has moved.

use std::collections::HashMap;
use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use crate::game::core::{Asked, Screen, Shortcut, Step, reset};
use crate::game::screens::editor::document::{Document, is_editing};
use crate::game::screens::editor::tools::{Brush, Toolbox};
use crate::level::Draft;
use crate::level::patch::{Area, Patch};
use crate::rules::Pos;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>();
    app.add_systems(Update, follow.run_if(is_editing).in_set(Step::Settle));
    app.add_systems(OnExit(Screen::Editor), reset::<Selection>);
}

/// There is an area only while the Select tool is in hand.
#[derive(Resource, Default)]
pub struct Selection {
    pub(super) area: Option<Area>,
    /// Whether the arrows move it.
    pub is_carried: bool,
    pub(super) float: Option<Float>,
    /// The tool that was in hand before, which the key for filling uses.
    pub(super) last_brush: Option<Brush>,
    /// Where it was in each version of the draft, so that it goes along with undo and redo.
    trail: HashMap<u64, Area>,
}

/// A selection that has been lifted. Each move puts it down afresh on what lies beneath, so that
/// nothing is lost to the places that it only passes over.
pub(super) struct Float {
    pub beneath: Draft,
    pub patch: Patch,
    /// Twice its middle, in cells, about which four turns bring it back to where it was.
    pub middle: IVec2,
    /// It holds only until anything else changes the document.
    pub revision: u64,
}

impl Float {
    pub fn new(beneath: Draft, patch: Patch, first: IVec2, revision: u64) -> Self {
        Self {
            middle: 2 * first + extent(&patch),
            beneath,
            patch,
            revision,
        }
    }

    /// Moves its corner to `first`, or as near as the board allows.
    pub fn move_to(&mut self, first: IVec2) {
        self.middle = 2 * self.on_board(first) + extent(&self.patch);
    }

    /// Where it lies.
    pub fn area(&self) -> Area {
        let first = self.on_board((self.middle - extent(&self.patch)).div_euclid(IVec2::splat(2)));
        Area {
            first: Pos::new(first.y as u16, first.x as u16),
            size: self.patch.size(),
        }
    }

    fn on_board(&self, first: IVec2) -> IVec2 {
        let board = self.beneath.board.size();
        let board = IVec2::new(board.cols.into(), board.rows.into());
        first.min(board - extent(&self.patch)).max(IVec2::ZERO)
    }
}

fn extent(patch: &Patch) -> IVec2 {
    IVec2::new(patch.size().cols.into(), patch.size().rows.into())
}

/// A cell as a point that can be reckoned with.
pub(super) fn point(pos: Pos) -> IVec2 {
    IVec2::new(pos.col.into(), pos.row.into())
}

impl Selection {
    pub fn area(&self) -> Option<Area> {
        self.area
    }

    /// Lets go of what is selected, for another area or none.
    pub fn choose(&mut self, area: Option<Area>) {
        (self.area, self.float, self.is_carried) = (area, None, false);
    }

    /// Remembers that this is where it is while the document holds `draft`.
    pub(super) fn note(&mut self, draft: &Draft) {
        let version = FixedHasher.hash_one(draft);
        self.trail.extend(self.area.map(|area| (version, area)));
    }
}

fn follow(
    asked: Res<Asked>,
    document: Res<Document>,
    toolbox: Res<Toolbox>,
    mut selection: ResMut<Selection>,
) {
    if toolbox.brush != Brush::Select {
        let last_brush = Some(toolbox.brush);
        return *selection = Selection {
            last_brush,
            ..default()
        };
    }
    let draft = document.draft();
    if asked.is(Shortcut::Undo) || asked.is(Shortcut::Redo) {
        let then = selection.trail.get(&FixedHasher.hash_one(draft)).copied();
        selection.area = selection.area.and(then).or(selection.area);
    }
    (selection.float).take_if(|float| float.revision != document.revision());
    if selection
        .area
        .is_none_or(|it| !draft.board.size().contains(it.last()))
    {
        selection.choose(None);
    }
}
