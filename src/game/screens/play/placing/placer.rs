//! Making the player's edits, and telling them of each one that is refused.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::Hand;
use crate::game::board::{Cursor, View};
use crate::game::core::{Asked, Gesture, Intent, Shortcut, call};
use crate::game::screens::play::edit::{Edit, Placed};
use crate::game::screens::play::session::Session;
use crate::game::shared::drawing::{Change, Drawing, Pen, Surface, Tool};
use crate::game::shared::sound::Cue;
use crate::game::ui::Toast;
use crate::rules::{Board, Facing, Heater, Placement, Pos, Power, Refusal};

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
        let puzzle = self.session.puzzle();
        let Err(refusal) = self.placement.apply(puzzle, &edit) else {
            self.cues.write(match edit {
                Edit::Place(_) | Edit::Swap(..) => Cue::Place,
                Edit::TakeBack(_) | Edit::Restore(_) => Cue::TakeBack,
            });
            return self.toast.dismiss();
        };
        self.toast.warn(match refusal {
            _ if puzzle.stock().is_empty() => {
                "This level has no heaters to place. Run it and watch.".into()
            }
            Refusal::NoneLeft(_) => "Every heater is placed. Take one back first.".into(),
            refusal => format!("Not there: {refusal}."),
        });
        self.cues.write(Cue::Refuse);
    }

    fn replace_all(&mut self, placement: Placement) {
        self.end_step();
        self.make(Edit::Restore(placement));
    }
}

impl Surface for Placer<'_> {
    fn board(&self) -> &Board {
        self.session.puzzle().board()
    }

    fn tool(&self, button: MouseButton, _: Option<Pos>) -> Option<Tool> {
        (button == MouseButton::Left).then_some(Tool::Heater)
    }

    fn heater_at(&self, pos: Pos) -> Option<Heater> {
        self.placement.at(pos)
    }

    /// With the pointer on a button, Rotate and Remove mean the heater that was touched last.
    fn heater_meant(&self, cell: Option<Pos>, next: Facing) -> Option<Heater> {
        let ghost = cell.and_then(|pos| {
            self.hand
                .ghost(self.session.puzzle(), &self.placement, pos, next)
        });
        let last = self.placement.heaters().pop().filter(|_| ghost.is_none());
        cell.and_then(|pos| self.heater_at(pos)).or(last)
    }

    fn draw(&mut self, change: Change) {
        match change {
            Change::Place(pos, facing) => {
                self.make(
                    self.hand
                        .edit_at(self.session.puzzle(), &self.placement, pos, facing),
                )
            }
            Change::Aim(heater) => self.make(Edit::Swap(heater.pos, heater)),
            Change::Erase(cells, _) => {
                if let Some(heater) = cells.into_iter().find_map(|pos| self.heater_at(pos)) {
                    self.make(Edit::TakeBack(heater.pos));
                }
            }
            Change::Paint(..) | Change::Walls(..) => {}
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
        Some(Intent::Digit(digit)) => placer.hand.power = Power::new(digit).or(placer.hand.power),
        Some(Intent::Shortcut(Shortcut::Clear)) => placer.replace_all(default()),
        Some(Intent::Shortcut(Shortcut::Undo)) => placer.placement.undo(),
        Some(Intent::Shortcut(Shortcut::Redo)) => placer.placement.redo(),
        Some(Intent::Shortcut(Shortcut::NextHeater)) => placer
            .hand
            .choose_next(placer.session.puzzle(), &placer.placement),
        Some(Intent::Pointer(pointer)) => match pointer.gesture {
            Gesture::Press(MouseButton::Right) => {
                placer.draw(Change::Erase(Vec::from_iter(cursor.cell), Vec::new()))
            }
            Gesture::Drag(button) if button != MouseButton::Middle && !pen.is_drawing() => {
                view.pan(pointer.at - pointer.from)
            }
            _ => {}
        },
        _ => {}
    }
}
