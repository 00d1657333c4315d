//! The cell that the player is pointing at, with the mouse or with the arrow keys.

use bevy::prelude::*;

use super::room::Room;
use super::view::View;
use crate::game::core::{Asked, Gesture, Intent, Screen, Step};
use crate::rules::Pos;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_systems(Update, follow.in_set(Step::Steer));
}

#[derive(Resource, Default)]
pub struct Cursor {
    /// The cell, which is always on the board.
    pub cell: Option<Pos>,
    /// The cell on which the left button went down, while it is held.
    pub pressed: Option<Pos>,
    /// Where the arrow keys pick up after the pointer has left.
    last: Option<Pos>,
}

fn follow(
    asked: Res<Asked>,
    mut cursor: ResMut<Cursor>,
    mut view: ResMut<View>,
    room: Res<Room>,
    screen: Res<State<Screen>>,
) {
    let size = room.size();
    if screen.is_changed() || cursor.last.is_some_and(|pos| !size.contains(pos)) {
        *cursor = Cursor::default();
    }
    if let Some(pointer) = asked.pointer() {
        let points = !matches!(pointer.gesture, Gesture::Leave | Gesture::Pinch(_));
        let on_stage = points && view.stage.contains(pointer.at);
        cursor.cell = view
            .cell_at(pointer.at)
            .filter(|&pos| on_stage && size.contains(pos));
        cursor.pressed = match pointer.gesture {
            Gesture::Press(MouseButton::Left) => cursor.cell,
            Gesture::Drag(_) | Gesture::Wheel(_) | Gesture::Hold => cursor.pressed,
            _ => None,
        };
    } else if let Some(Intent::Arrow(facing)) = asked.0 {
        let start = cursor
            .last
            .unwrap_or(Pos::new((size.rows - 1) / 2, (size.cols - 1) / 2));
        let pos = cursor
            .cell
            .and_then(|pos| size.step(pos, view.facing(facing)))
            .unwrap_or(start);
        cursor.cell = Some(pos);
        view.reveal(pos);
    }
    cursor.last = cursor.cell.or(cursor.last);
}
