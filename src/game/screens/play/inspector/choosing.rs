//! Which cell is explained.

use bevy::prelude::*;

use crate::game::board::{Cursor, Mark, Marks, Room, View};
use crate::game::core::{Asked, Gesture, Motion, Viewport};
use crate::game::screens::play::outcome::RunResult;
use crate::game::shared::drawing::Pen;
use crate::game::shared::playback::Playback;
use crate::game::ui::{Toast, theme};
use crate::rules::{Pos, Tile};

/// While placing, the pointer must rest for this many seconds, so that passing over opens nothing.
const DWELL: f32 = 0.4;

#[derive(Resource, Default)]
pub struct Inspected {
    pub(super) cell: Option<Pos>,
    /// Whether it is explained beside that cell, and not beside the house. That is only while the
    /// player is on the cell in a run: placing needs the whole room in sight.
    pub(super) is_close_by: bool,
    /// The cell that stays open while the pointer is on none.
    pinned: Option<Pos>,
}

pub(super) fn in_a_run(
    asked: Res<Asked>,
    cursor: Res<Cursor>,
    playback: Res<Playback>,
    result: Res<RunResult>,
    viewport: Res<Viewport>,
    mut view: ResMut<View>,
    mut inspected: ResMut<Inspected>,
    mut had_ended: Local<bool>,
) {
    let has_ended = playback.ending().is_some();
    if !std::mem::replace(&mut *had_ended, has_ended) && has_ended || playback.is_added() {
        // On a phone it would cover the house.
        inspected.pinned = result.failed().next().filter(|_| !viewport.is_phone());
    }
    if let Some(pointer) = asked.pointer() {
        match pointer.gesture {
            Gesture::Press(MouseButton::Left) if viewport.by_finger => {
                inspected.pinned = cursor.cell.filter(|_| inspected.pinned.is_none())
            }
            Gesture::Press(MouseButton::Left) => {
                inspected.pinned = cursor.cell.filter(|&it| inspected.pinned != Some(it))
            }
            Gesture::Hold => inspected.pinned = cursor.cell,
            Gesture::Cancel => inspected.pinned = None,
            Gesture::Drag(MouseButton::Left | MouseButton::Right) if view.is_zoomed() => {
                view.pan(pointer.at - pointer.from)
            }
            Gesture::Drag(_) => inspected.pinned = inspected.pinned.and(cursor.cell),
            _ => {}
        }
    }
    inspected.is_close_by = cursor.cell.is_some();
    inspected.cell = cursor
        .cell
        .filter(|_| !viewport.by_finger)
        .or(inspected.pinned);
}

/// Only a goal or a thermostat, where no piece could go instead.
pub(super) fn while_placing(
    asked: Res<Asked>,
    cursor: Res<Cursor>,
    pen: Res<Pen>,
    room: Res<Room>,
    viewport: Res<Viewport>,
    mut inspected: ResMut<Inspected>,
    mut motion: ResMut<Motion>,
    mut toast: ResMut<Toast>,
    mut resting: Local<(Option<Pos>, f32)>,
) {
    let has_a_story = |&pos: &Pos| {
        matches!(
            room.puzzle.board().tile(pos),
            Tile::Goal(_) | Tile::Thermostat(_)
        )
    };
    let is_busy = pen.ghost.is_some() || pen.is_drawing();
    let is_on_a_piece = pen.pointed.is_some() && !viewport.by_finger;
    let cell = cursor
        .cell
        .filter(has_a_story)
        .filter(|_| !is_busy && !is_on_a_piece);
    if resting.0 != cell || viewport.by_finger && asked.0.is_some() && asked.pointer().is_none() {
        *resting = (cell, 0.0);
    }
    match asked.pointer().map(|pointer| pointer.gesture) {
        Some(Gesture::Hold) if cell.is_some() => {
            // The press was taken for a wish to place a piece there.
            toast.dismiss();
            resting.1 = DWELL;
        }
        Some(Gesture::Press(_)) if viewport.by_finger => resting.1 = 0.0,
        _ if cell.is_some() && !viewport.by_finger && resting.1 < DWELL => {
            motion.keep_awake();
            resting.1 += motion.delta;
        }
        _ => {}
    }
    inspected.is_close_by = false;
    inspected.cell = cell.filter(|_| resting.1 >= DWELL);
}

pub(super) fn outline(inspected: Res<Inspected>, result: Res<RunResult>, mut marks: ResMut<Marks>) {
    if let Some(pos) = inspected
        .cell
        .filter(|&pos| result.failed().all(|it| it != pos))
    {
        marks.add(Mark::Outline(pos, theme::TEXT));
    }
}
