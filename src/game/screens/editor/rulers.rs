//! The numbers of the rows and columns, along the outer wall.

use bevy::prelude::*;

use super::document::is_editing;
use crate::game::board::{Cursor, Mark, Marks, Room, View};
use crate::game::core::Step;
use crate::game::ui::theme;
use crate::picture::geometry::{OUTER_FACE, OUTER_WALL};

/// In logical pixels: the room that a number needs along a ruler, and half of what it needs across.
const PITCH: f32 = 30.0;
const REACH: Vec2 = Vec2::new(14.0, 9.0);
/// Where cells are small, only every so many have a number.
const STRIDES: [u16; 7] = [1, 2, 5, 10, 20, 50, 100];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(is_editing).in_set(Step::Show));
}

fn draw(room: Res<Room>, view: Res<View>, cursor: Res<Cursor>, mut marks: ResMut<Marks>) {
    let fits = |&stride: &u16| f32::from(stride) * view.cell >= PITCH;
    let Some(stride) = STRIDES.into_iter().find(fits) else {
        return;
    };
    // A zoomed board runs out of sight, and its rulers then keep to the stage's edge.
    let [near, far] = [view.stage.min + REACH, view.stage.max].map(|it| view.to_board(it));
    let wall = Vec2::new(OUTER_WALL / 2.0, OUTER_FACE + OUTER_WALL / 2.0);
    let lines = (-wall.max(REACH / view.cell)).max(near);
    let (size, pointed) = (room.size(), cursor.cell);
    let columns = (size.cols, pointed.map(|pos| pos.col), Vec2::X);
    let rows = (size.rows, pointed.map(|pos| pos.row), Vec2::Y);
    for (count, pointed, along) in [columns, rows] {
        let is_shown = |&index: &u16| match pointed {
            Some(pointed) if pointed.abs_diff(index) < stride => pointed == index,
            _ => (index + 1).is_multiple_of(stride) || index == 0 && stride > 2,
        };
        for index in (0..count).filter(is_shown) {
            let middle = f32::from(index) + 0.5;
            let ink = match pointed == Some(index) {
                true => theme::ACCENT,
                false => theme::FROST,
            };
            if (lines.dot(along) + REACH.x / view.cell..far.dot(along)).contains(&middle) {
                let at = along * middle + along.yx() * lines;
                marks.add(Mark::Label(at, (index + 1).to_string(), ink));
            }
        }
    }
}
