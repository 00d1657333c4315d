//! The mouse and a finger on the board. All from a press to its release is one undo step.

use bevy::prelude::*;

use super::paths::{self, WallPath};
use super::pen::{Pen, Stroke, lay};
use super::snapping::{EDGE_REACH, aim, turn};
use super::surface::{Change, Surface, Tool};
use crate::game::board::View;
use crate::game::core::{Gesture, StagePointer};
use crate::rules::{Kind, Piece, Pos};

/// A grip becomes a move once it has been dragged by this share of a cell.
const LIFT: f32 = 0.35;

impl Pen {
    pub(super) fn by_pointer(
        &mut self,
        pointer: StagePointer,
        cell: Option<Pos>,
        view: &View,
        surface: &mut impl Surface,
    ) -> Option<Change> {
        let [from, at] = [pointer.from, pointer.at].map(|point| view.to_board(point));
        (self.follows_pointer, self.side, self.at) = (true, paths::nearest_side(at).0, at);
        match pointer.gesture {
            Gesture::Press(button) => {
                surface.end_step();
                self.let_go();
                self.press(surface.tool(button, cell)?, cell, view, surface)
            }
            Gesture::Drag(MouseButton::Middle) | Gesture::Wheel(_) => None,
            Gesture::Hold | Gesture::Pinch(_) => None,
            Gesture::Drag(_) => self.drag(from, view, surface),
            Gesture::Release(_) => self.release(cell, view, surface),
            Gesture::Cancel => {
                if self.is_drawing() {
                    surface.cancel_step();
                }
                self.let_go();
                None
            }
            // A dialog can swallow the release.
            Gesture::Hover | Gesture::Leave => {
                self.let_go();
                None
            }
        }
    }

    /// Ends the stroke. A piece that a key lifted stays in hand.
    fn let_go(&mut self) {
        if let Some(Stroke::Grip(..)) = self.stroke.take() {
            self.lifted = None;
        }
    }

    fn press(
        &mut self,
        tool: Tool,
        cell: Option<Pos>,
        view: &View,
        surface: &impl Surface,
    ) -> Option<Change> {
        let (at, board) = (self.at, surface.board());
        self.stroke = Some(match tool {
            Tool::Place(kind) => match (self.lifted, self.piece_at(surface, cell?, kind), kind) {
                (Some(piece), ..) | (_, Some(piece), _) => Stroke::Grip(piece, at),
                (None, None, Kind::Screen) => Stroke::Screen,
                (None, None, Kind::Heater(_) | Kind::Cooler(_)) => {
                    self.stroke = Some(Stroke::Aim(cell?, None));
                    return self.put_down(surface, cell?, kind);
                }
            },
            Tool::Border(border, mut draws) => {
                let (path, edge) = WallPath::press(board.size(), at);
                let change = lay(board, Vec::from_iter(cell.and(edge)), border, &mut draws);
                self.stroke = Some(Stroke::Borders(path, border, draws));
                return change;
            }
            Tool::Paint(tile) => Stroke::Cells(tile),
            Tool::Eraser => Stroke::Erase,
        });
        self.drag(at, view, surface)
    }

    fn drag(&mut self, from: Vec2, view: &View, surface: &impl Surface) -> Option<Change> {
        let (board, size, to) = (surface.board(), surface.board().size(), self.at);
        let points = paths::points(size, from, to);
        match self.stroke.as_mut()? {
            Stroke::Aim(pos, pulled) => {
                let facing = view.pull(*pos, view.to_window(to))?;
                let is_new_way = pulled.replace(facing) != Some(facing);
                aim(surface.fan_at(*pos).filter(|_| is_new_way)?, facing)
            }
            &mut Stroke::Grip(piece, start) => {
                if self.lifted.is_none() && start.distance(to) > LIFT {
                    self.lift(piece);
                }
                None
            }
            Stroke::Screen => None,
            Stroke::Borders(path, border, draws) => lay(board, path.drag(size, to), *border, draws),
            Stroke::Cells(tile) => Some(Change::Paint(points.map(|(pos, _)| pos).collect(), *tile)),
            Stroke::Erase => {
                let (mut cells, mut edges) = (Vec::new(), Vec::new());
                for (pos, at) in points {
                    let (side, distance) = paths::nearest_side(at);
                    match size.edge(pos, side).filter(|_| distance < EDGE_REACH) {
                        Some(edge) => edges.push(edge),
                        None => cells.push(pos),
                    }
                }
                Some(Change::Erase(cells, edges))
            }
        }
    }

    fn release(
        &mut self,
        cell: Option<Pos>,
        view: &View,
        surface: &impl Surface,
    ) -> Option<Change> {
        match self.stroke.take()? {
            Stroke::Borders(_, border, None) => {
                let edge = cell.and(paths::edge_near(surface.board().size(), self.at))?;
                lay(surface.board(), vec![edge], border, &mut None)
            }
            Stroke::Screen => self.put_down(surface, cell?, Kind::Screen),
            Stroke::Grip(piece, _) => match (self.lifted, cell, piece) {
                (Some(_), Some(pos), _) => self.put_down(surface, pos, piece.kind()),
                (Some(_), None, _) => self.lifted.take().map(Change::take_back),
                // A first tap only chooses the piece, to see its wind or to take it back.
                (None, ..) if self.by_finger && self.touched.replace(piece) != Some(piece) => None,
                (None, _, Piece::Screen(_)) => Some(Change::take_back(piece)),
                (None, _, Piece::Heater(_) | Piece::Cooler(_)) => turn(surface, view, piece),
            },
            Stroke::Aim(..) => {
                self.aimed_at = cell;
                None
            }
            Stroke::Borders(..) | Stroke::Cells(_) | Stroke::Erase => None,
        }
    }
}
