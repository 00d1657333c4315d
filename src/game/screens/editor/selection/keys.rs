//! Selecting by the keys, and by the buttons that stand for them.

use bevy::prelude::*;

use super::actions::Selecting;
use super::clipboard::copy;
use super::state::point;
use crate::game::board::{Cursor, View};
use crate::game::core::{Asked, Intent, Modal, Shortcut, Step};
use crate::game::screens::editor::document::is_editing;
use crate::game::screens::editor::tools::Brush;
use crate::level::patch::{Area, Symmetry};
use crate::picture::geometry::ahead;
use crate::rules::{Facing, Pos};

pub(super) fn plugin(app: &mut App) {
    let free = is_editing.and_then(resource_equals(Modal(false)));
    // Esc and Ctrl+C mean something else to the systems that act, unless they are taken first.
    app.add_systems(Update, by_key.run_if(free).in_set(Step::Steer));
}

fn by_key(
    mut commands: Commands,
    mut asked: ResMut<Asked>,
    mut selecting: Selecting,
    mut cursor: ResMut<Cursor>,
    mut view: ResMut<View>,
) {
    let is_in_hand = selecting.toolbox.brush == Brush::Select;
    let (area, is_carried) = (selecting.selection.area, selecting.selection.is_carried);
    let one_cell = cursor.cell.map(|pos| Area::between(pos, pos));
    match asked.0 {
        Some(Intent::Shortcut(Shortcut::Mirror)) => selecting.turn(Symmetry::Mirror),
        Some(Intent::Shortcut(Shortcut::Flip)) => selecting.turn(Symmetry::Flip),
        Some(Intent::Shortcut(Shortcut::SelectAll)) => {
            let whole = Area::whole(selecting.size());
            selecting.toolbox.brush = Brush::Select;
            selecting.selection.choose(Some(whole));
        }
        _ if !is_in_hand => {}
        Some(Intent::Shortcut(Shortcut::Rotate)) => selecting.turn(Symmetry::Turn),
        Some(Intent::Arrow(way)) if is_carried => {
            let first = area.map(|area| point(area.first) + ahead(way).as_ivec2());
            first.and_then(|first| selecting.move_to(first));
        }
        Some(Intent::ShiftArrow(way)) => {
            if let Some((anchor, pos)) = stretched(area, cursor.cell, way, &selecting) {
                selecting.selection.choose(Some(Area::between(anchor, pos)));
                cursor.cell = Some(pos);
                view.reveal(pos);
            }
        }
        Some(Intent::Confirm | Intent::Shortcut(Shortcut::Move)) => {
            let is_elsewhere = |area: Area| cursor.cell.is_some_and(|pos| !area.contains(pos));
            let is_enter = matches!(asked.0, Some(Intent::Confirm));
            if area.is_none() || is_enter && !is_carried && area.is_some_and(is_elsewhere) {
                selecting.selection.choose(one_cell);
            }
            selecting.selection.is_carried = !is_carried;
            selecting.document.end_step();
        }
        _ if area.is_none() => {}
        Some(Intent::Shortcut(Shortcut::Remove)) => _ = selecting.delete(),
        Some(Intent::Shortcut(Shortcut::Fill)) => {
            let brush = selecting.selection.last_brush.unwrap_or(Brush::Wall);
            if selecting.fill(brush).is_none() {
                (selecting.toast).warn("The tool that you had before does not fill a rectangle.");
            }
        }
        Some(Intent::Shortcut(Shortcut::Cut)) => {
            copy(&mut selecting, &mut commands);
            selecting.delete();
        }
        Some(Intent::Shortcut(Shortcut::CopyCode)) => {
            copy(&mut selecting, &mut commands);
            asked.0 = None;
        }
        Some(Intent::Shortcut(Shortcut::Back)) => {
            selecting.selection.choose(None);
            asked.0 = None;
        }
        _ => {}
    }
}

/// The corner that stays and the one that the cursor takes this way. From any cell but a corner of
/// the selection, that begins a new one.
fn stretched(
    area: Option<Area>,
    cursor: Option<Pos>,
    way: Facing,
    selecting: &Selecting,
) -> Option<(Pos, Pos)> {
    let pos = cursor.or(area.map(Area::last))?;
    let opposite =
        |at: u16, [first, last]: [u16; 2]| (at == first || at == last).then(|| first + last - at);
    let anchor = area.and_then(|area| {
        let (first, last) = (area.first, area.last());
        let row = opposite(pos.row, [first.row, last.row])?;
        Some(Pos::new(row, opposite(pos.col, [first.col, last.col])?))
    });
    let next = selecting.size().step(pos, way).unwrap_or(pos);
    Some((anchor.unwrap_or(pos), next))
}
