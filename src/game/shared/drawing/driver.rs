//! Hands the frame's intent to the pen, and what the pen makes of it to a surface.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pen::{Pen, Stroke};
use super::surface::{Change, Surface, Tool, stands};
use crate::game::board::{Cursor, View};
use crate::game::core::{Asked, Intent, Viewport};
use crate::rules::Piece;

/// The pen, with this frame's intent.
#[derive(SystemParam)]
pub struct Drawing<'w> {
    pub pen: ResMut<'w, Pen>,
    asked: Res<'w, Asked>,
    cursor: Res<'w, Cursor>,
    view: Res<'w, View>,
    viewport: Res<'w, Viewport>,
}

impl Drawing<'_> {
    /// Draws on `surface` whatever the user asked for. Called every frame, it keeps the pen's
    /// `ghost` and `pointed` true.
    pub fn on(&mut self, surface: &mut impl Surface) {
        let cell = self.cursor.cell;
        self.pen.by_finger = self.viewport.by_finger;
        let change = match self.asked.0.clone() {
            Some(Intent::Pointer(pointer)) => {
                self.pen.by_pointer(pointer, cell, &self.view, surface)
            }
            Some(intent) => {
                self.look(surface);
                let tool = surface.tool(MouseButton::Left, cell);
                let change =
                    tool.and_then(|tool| self.pen.by_key(intent, cell, tool, &self.view, surface));
                change.inspect(|_| surface.end_step())
            }
            None => None,
        };
        if let Some(change) = change {
            self.make(change, surface);
        }
        self.look(surface);
    }

    fn make(&mut self, change: Change, surface: &mut impl Surface) {
        let touched = match change {
            Change::Place(piece) | Change::Swap(_, piece) => Some(piece),
            Change::Paint(..) | Change::Borders(..) | Change::Erase(..) => None,
        };
        surface.draw(change);
        self.pen.touched = touched
            .filter(|&it| stands(surface, it))
            .or(self.pen.touched);
        match touched
            .and_then(Piece::fan)
            .map(|fan| surface.fan_at(fan.pos).and_then(Piece::fan))
        {
            Some(Some(fan)) => self.pen.facing = fan.facing,
            Some(None) => self.pen.stroke = None,
            None => {}
        }
    }

    fn look(&mut self, surface: &impl Surface) {
        let (pen, cell) = (&mut *self.pen, self.cursor.cell);
        // An undo can take a piece from the hand that holds it.
        pen.lifted = pen.lifted.filter(|&piece| stands(surface, piece));
        if matches!(pen.stroke, Some(Stroke::Grip(piece, _)) if !stands(surface, piece)) {
            pen.stroke = None;
        }
        pen.touched = (pen.touched.filter(|&it| stands(surface, it))).or(surface.last_touched());
        pen.aimed_at.take_if(|&mut pos| Some(pos) != cell);
        let landing = |kind| pen.landing(surface, cell?, kind);
        let tool = surface.tool(MouseButton::Left, cell);
        (pen.pointed, pen.ghost) = match (pen.lifted, &pen.stroke, tool) {
            (Some(piece), ..) => (None, landing(piece.kind())),
            (_, &Some(Stroke::Aim(pos, _)), _) => (surface.fan_at(pos), None),
            (_, &Some(Stroke::Grip(piece, _)), _) => (Some(piece), None),
            (_, Some(Stroke::Screen), Some(Tool::Place(kind))) => (None, landing(kind)),
            (_, None, Some(Tool::Place(_))) if pen.by_finger || pen.aimed_at.is_some() => {
                (pen.touched, None)
            }
            (_, None, Some(Tool::Place(kind))) => {
                match cell.and_then(|pos| pen.piece_at(surface, pos, kind)) {
                    Some(piece) => (Some(piece), None),
                    None => (None, landing(kind)),
                }
            }
            _ => (None, None),
        };
    }
}
