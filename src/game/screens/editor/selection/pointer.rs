//! Selecting by the mouse or a finger. A drag from inside the selection moves it.

use bevy::prelude::*;

use super::actions::Selecting;
use super::state::point;
use crate::game::board::View;
use crate::game::core::{Asked, Gesture, Step};
use crate::game::screens::editor::document::is_editing;
use crate::game::screens::editor::tools::Brush;
use crate::level::patch::Area;
use crate::rules::Pos;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, by_pointer.run_if(is_editing).in_set(Step::Act));
}

/// The press that is held.
#[derive(Clone, Copy)]
struct Grip {
    /// The cell on which it came down, or the nearest.
    from: Pos,
    /// What was selected then.
    before: Option<Area>,
    moves: bool,
    has_strayed: bool,
}

fn by_pointer(
    asked: Res<Asked>,
    view: Res<View>,
    mut selecting: Selecting,
    mut held: Local<Option<Grip>>,
) {
    if selecting.toolbox.brush != Brush::Select {
        return *held = None;
    }
    let Some(pointer) = asked.pointer() else {
        return;
    };
    let (size, at) = (selecting.size(), view.to_board(pointer.at));
    let (row, col) = (at.y as u16, at.x as u16);
    let pos = Pos::new(row.min(size.rows - 1), col.min(size.cols - 1));
    let one_cell = view.cell_at(pointer.at).map(|it| Area::between(it, it));
    match (pointer.gesture, &mut *held) {
        (Gesture::Press(MouseButton::Left), _) => {
            let before = selecting.selection.area;
            // The whole room has nowhere to go, and would leave nowhere to begin another selection.
            let grips = |area: Area| area.contains(pos) && area.size != size;
            *held = Some(Grip {
                from: pos,
                before,
                moves: one_cell.is_some() && before.is_some_and(grips),
                has_strayed: false,
            });
            selecting.document.end_step();
        }
        (Gesture::Press(MouseButton::Right), _) => selecting.selection.choose(None),
        (Gesture::Drag(MouseButton::Left), Some(grip)) if grip.has_strayed || pos != grip.from => {
            grip.has_strayed = true;
            match grip.before.filter(|_| grip.moves) {
                Some(area) => {
                    selecting.move_to(point(area.first) + point(pos) - point(grip.from));
                }
                None => (selecting.selection).choose(Some(Area::between(grip.from, pos))),
            }
        }
        (Gesture::Release(MouseButton::Left), Some(grip)) => {
            if !grip.has_strayed && grip.before != one_cell {
                selecting.selection.choose(one_cell);
            }
            selecting.selection.is_carried = false;
            selecting.document.end_step();
            *held = None;
        }
        // A second finger has come down, to pinch.
        (Gesture::Cancel, Some(grip)) => {
            match grip.before.filter(|_| grip.moves) {
                Some(area) => _ = selecting.move_to(point(area.first)),
                None if grip.has_strayed => selecting.selection.choose(grip.before),
                None => {}
            }
            *held = None;
        }
        _ => {}
    }
}
