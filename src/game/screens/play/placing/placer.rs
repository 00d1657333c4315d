//! Making the player's edits, and telling them of each one that is refused.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::{Hand, only_piece};
use crate::game::board::{Cursor, View};
use crate::game::core::{Asked, Gesture, Intent, Shortcut, call};
use crate::game::screens::play::edit::{Edit, Placed};
use crate::game::screens::play::session::Session;
use crate::game::shared::drawing::{Change, Drawing, Pen, Surface, Tool};
use crate::game::shared::sound::Cue;
use crate::game::ui::Toast;
use crate::rules::{Board, Edge, Kind, Piece, Placement, Pos, Power, Refusal};

#[derive(SystemParam)]
pub(super) struct Placer<'w> {
    session: Res<'w, Session>,
    placement: ResMut<'w, Placed>,
    hand: ResMut<'w, Hand>,
    toast: ResMut<'w, Toast>,
    cues: MessageWriter<'w, Cue>,
}

impl Placer<'_> {
    fn make(&mut self, edit: Edit) {
        let Err(refusal) = self.placement.apply(self.session.puzzle(), &edit) else {
            self.cues.write(match edit {
                Edit::Swap(old, new) if old.fan().is_some() && old.place().0 == new.place().0 => {
                    Cue::Turn
                }
                Edit::Place(_) | Edit::Swap(..) => Cue::Place,
                Edit::TakeBack(_) | Edit::Restore(_) => Cue::TakeBack,
            });
            if let Edit::TakeBack(piece) = edit {
                self.hand.0 = Some(piece.kind());
            }
            return self.toast.dismiss();
        };
        let why_not = self.why_not(&edit, refusal);
        self.toast.warn(why_not);
        self.cues.write(Cue::Refuse);
    }

    fn why_not(&self, edit: &Edit, refusal: Refusal) -> String {
        let puzzle = self.session.puzzle();
        let name = puzzle.piece_name();
        match *edit {
            _ if puzzle.offered().next().is_none() => {
                "This level has no heaters to place. Run it and watch.".into()
            }
            Edit::Place(_) if self.hand.kind(puzzle, self.placement.now()).is_none() => {
                format!("Every {name} is placed. Move one, or take one back.")
            }
            Edit::Place(piece) | Edit::Swap(_, piece) => {
                format!("Not there: {}.", refusal.said_of(piece.kind()))
            }
            Edit::TakeBack(_) | Edit::Restore(_) => format!("Not there: {refusal}."),
        }
    }

    fn replace_all(&mut self, placement: Placement) {
        self.end_step();
        self.make(Edit::Restore(placement));
    }

    fn only_piece(&self) -> Option<Piece> {
        only_piece(self.session.puzzle(), self.placement.now())
    }
}

impl Surface for Placer<'_> {
    fn board(&self) -> &Board {
        self.session.puzzle().board()
    }

    fn tool(&self, button: MouseButton, _: Option<Pos>) -> Option<Tool> {
        let (puzzle, placed) = (self.session.puzzle(), self.placement.now());
        let kind = (self.hand.kind(puzzle, placed))
            .or(puzzle.offered().next())
            .unwrap_or(Kind::Heater(Power::CLASSIC));
        (button == MouseButton::Left).then_some(Tool::Place(kind))
    }

    fn fan_at(&self, pos: Pos) -> Option<Piece> {
        self.placement.now().on_cell(pos)
    }

    fn has_screen(&self, edge: Edge) -> bool {
        self.placement.now().pieces().contains(&Piece::Screen(edge))
    }

    fn takes(&self, piece: Piece, lifted: Option<Piece>) -> bool {
        let others = self.placement.without(lifted.or(self.only_piece()));
        let checked = self.session.puzzle().check_piece(others.pieces(), piece);
        checked.is_ok()
    }

    fn last_touched(&self) -> Option<Piece> {
        self.placement.now().iter().next_back()
    }

    fn draw(&mut self, change: Change) {
        match change {
            Change::Place(piece) => self.make(match self.only_piece() {
                Some(only) => Edit::Swap(only, piece),
                None => Edit::Place(piece),
            }),
            Change::Swap(old, new) => self.make(Edit::Swap(old, new)),
            Change::Erase(cells, edges) => {
                let fan = cells.into_iter().find_map(|pos| self.fan_at(pos));
                let screen = edges.into_iter().find(|&edge| self.has_screen(edge));
                if let Some(piece) = fan.or(screen.map(Piece::Screen)) {
                    self.make(Edit::TakeBack(piece));
                }
            }
            Change::Paint(..) | Change::Borders(..) => {}
        }
    }

    fn end_step(&mut self) {
        self.placement.end_step();
    }

    fn cancel_step(&mut self) {
        self.placement.cancel_step();
    }
}

/// The request to put `placement` in place of all that is standing.
pub fn restore(placement: impl Into<Placement>) -> Intent {
    let put = |In(placement), mut placer: Placer| placer.replace_all(placement);
    call(put, placement.into())
}

pub(super) fn draw(mut drawing: Drawing, mut placer: Placer) {
    drawing.on(&mut placer);
}

/// What the pen does not see to.
pub(super) fn obey(
    asked: Res<Asked>,
    cursor: Res<Cursor>,
    pen: Res<Pen>,
    mut view: ResMut<View>,
    mut placer: Placer,
) {
    match asked.0 {
        Some(Intent::Digit(digit)) => {
            placer
                .hand
                .choose_digit(placer.session.puzzle(), placer.placement.now(), digit)
        }
        Some(Intent::Shortcut(Shortcut::Clear)) => placer.replace_all(default()),
        Some(Intent::Shortcut(Shortcut::Undo)) => placer.placement.undo(),
        Some(Intent::Shortcut(Shortcut::Redo)) => placer.placement.redo(),
        Some(Intent::Shortcut(Shortcut::NextHeater)) => placer
            .hand
            .choose_next(placer.session.puzzle(), placer.placement.now()),
        Some(Intent::Pointer(pointer)) => match pointer.gesture {
            Gesture::Press(MouseButton::Right) => {
                let on_cell = cursor.cell.and_then(|pos| placer.fan_at(pos));
                if let Some(piece) = pen.pointed.or(on_cell) {
                    placer.make(Edit::TakeBack(piece));
                }
            }
            Gesture::Drag(button) if button != MouseButton::Middle && !pen.is_drawing() => {
                view.pan(pointer.at - pointer.from)
            }
            _ => {}
        },
        _ => {}
    }
}
