//! Zooming and panning, by the keys and the pointer.

use bevy::prelude::*;

use super::cursor::Cursor;
use super::view::{LARGEST_CELL, View};
use crate::game::core::{Asked, Gesture, Shortcut, Step};

const ZOOM_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(Step::Act));
}

fn steer(asked: Res<Asked>, mut view: ResMut<View>, cursor: Res<Cursor>, scale: Res<UiScale>) {
    let largest = LARGEST_CELL * scale.0;
    let focus = cursor
        .cell
        .map_or(view.middle(), |pos| view.to_window(View::centre(pos)));
    match (asked.shortcut(), asked.pointer()) {
        (Some(Shortcut::ZoomIn), _) => view.zoom(ZOOM_STEP.powi(2), focus, largest),
        (Some(Shortcut::ZoomOut), _) => view.zoom(ZOOM_STEP.powi(-2), focus, largest),
        (Some(Shortcut::ZoomToFit), _) => view.zoom_to_fit(),
        (_, Some(pointer)) => match pointer.gesture {
            Gesture::Wheel(notches) => view.zoom(
                ZOOM_STEP.powf(notches.clamp(-20.0, 20.0)),
                pointer.at,
                largest,
            ),
            Gesture::Drag(MouseButton::Middle) => view.pan(pointer.at - pointer.from),
            Gesture::Pinch(factor) => {
                view.zoom(factor, pointer.from, largest);
                view.pan((pointer.at - pointer.from) / factor);
            }
            _ => {}
        },
        _ => {}
    }
}
