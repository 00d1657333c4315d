//! Building with the mouse or a finger. Everything from a press to its release is one undo step.

use bevy::prelude::*;

use super::{Builder, Tool};
use crate::game::board::{Cursor, View};
use crate::game::input::{Asked, Gesture, StagePointer};
use crate::game::sandbox::plan::Edit;
use crate::rules::{Edge, Facing, Pos};

/// The eraser takes a wall, and not the cell, within this share of a cell from it.
const WALL_REACH: f32 = 0.2;

/// What a held button is doing.
pub(super) struct Stroke {
    kind: Kind,
    edited: bool,
}

#[derive(Clone, Copy)]
enum Kind {
    /// Aiming the heater on this cell, and whether the pointer has left it.
    Aim(Pos, bool),
    /// Drawing or erasing walls in line with this one.
    Walls(Edge, bool),
    /// Making cells solid, or floor again.
    Solids(bool),
    Erase,
}

pub(super) fn act(
    asked: Res<Asked>,
    cursor: Res<Cursor>,
    view: Res<View>,
    mut builder: Builder,
    mut held: Local<Option<Stroke>>,
) {
    let Some(pointer) = asked.get::<StagePointer>() else {
        return;
    };
    if let Some(pos) = cursor.cell {
        builder.hand.side = nearest_side(&view, pos, pointer.at).0;
    }
    match pointer.gesture {
        Gesture::Press(button) => {
            *held = cursor.cell.and_then(|pos| begin(&mut builder, pos, button));
        }
        Gesture::Drag(_) => {}
        Gesture::Release(_) => {
            if let Some(Stroke { kind, edited }) = held.take()
                && let (Kind::Aim(pos, false), false) = (kind, edited)
                && let Some(heater) = builder.plan().heater_at(pos)
            {
                builder.turn(heater);
            }
        }
        _ => return,
    }
    if let Some(stroke) = &mut *held {
        stroke.edited |= extend(&mut builder, stroke, pointer, &view);
    }
}

fn begin(builder: &mut Builder, pos: Pos, button: MouseButton) -> Option<Stroke> {
    let mut edited = false;
    let kind = match (button, builder.hand.tool) {
        (MouseButton::Right, _) | (MouseButton::Left, Tool::Erase) => Kind::Erase,
        (MouseButton::Left, Tool::Solid) => Kind::Solids(!builder.plan().is_solid(pos)),
        (MouseButton::Left, Tool::Wall) => {
            let edge = builder.edge(pos)?;
            Kind::Walls(edge, !builder.plan().board().has_wall(edge))
        }
        (MouseButton::Left, Tool::Heater) => {
            edited = builder.plan().heater_at(pos).is_none() && builder.place(pos);
            Kind::Aim(pos, false)
        }
        _ => return None,
    };
    Some(Stroke { kind, edited })
}

/// Carries the stroke on to where the pointer is, and says whether that changed the room.
fn extend(builder: &mut Builder, stroke: &mut Stroke, pointer: &StagePointer, view: &View) -> bool {
    let board = builder.plan().board();
    // A quick drag skips cells, so the way from the last point is walked in small steps.
    let steps = (4.0 * pointer.at.distance(pointer.from) / view.cell.max(1.0)).ceil() + 1.0;
    let points = (1..=steps as u32).map(|step| pointer.from.lerp(pointer.at, step as f32 / steps));
    let visited = points.filter_map(|at| Some((view.cell_at(at)?, at)));
    let edits = match stroke.kind {
        Kind::Aim(pos, _) => {
            let Some(facing) = view.pull(pos, pointer.at) else {
                return false;
            };
            stroke.kind = Kind::Aim(pos, true);
            let heater = builder.plan().heater_at(pos);
            return heater.is_some_and(|heater| builder.aim(heater, facing, stroke.edited));
        }
        Kind::Walls(first, present) => {
            let in_line = |(pos, _): (Pos, _)| match first {
                Edge::RightOf(first) => Edge::RightOf(Pos::new(pos.row, first.col)),
                Edge::Below(first) => Edge::Below(Pos::new(first.row, pos.col)),
            };
            (visited.map(in_line).map(|edge| Edit::Wall(edge, present))).collect()
        }
        Kind::Solids(true) => visited.map(|(pos, _)| Edit::Solid(pos)).collect(),
        Kind::Solids(false) => (visited.filter(|&(pos, _)| builder.plan().is_solid(pos)))
            .map(|(pos, _)| Edit::Floor(pos))
            .collect(),
        Kind::Erase => {
            let erase = |(pos, at)| {
                let (side, distance) = nearest_side(view, pos, at);
                match board.size().edge(pos, side) {
                    Some(edge) if distance < WALL_REACH => Edit::Wall(edge, false),
                    _ => Edit::Floor(pos),
                }
            };
            visited.map(erase).collect::<Vec<_>>()
        }
    };
    builder.make(edits, stroke.edited)
}

/// The side of `pos` that is nearest to a point of the window, and how far that is, in cells.
fn nearest_side(view: &View, pos: Pos, window: Vec2) -> (Facing, f32) {
    let offset = view.to_board(window) - View::centre(pos);
    let side = match (
        offset.x.abs() >= offset.y.abs(),
        offset.x >= 0.0,
        offset.y >= 0.0,
    ) {
        (true, true, _) => Facing::Right,
        (true, false, _) => Facing::Left,
        (false, _, true) => Facing::Down,
        (false, _, false) => Facing::Up,
    };
    (side, 0.5 - offset.abs().max_element())
}
