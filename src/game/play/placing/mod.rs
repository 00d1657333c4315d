//! Setting a level up: mouse and keys become [`Edit`]s, and the board previews them.

mod hand;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use hand::{Hand, legal_facing};

use super::{Edit, Placement, Session, is_placing};
use crate::game::board::{Cursor, Mark, Marks, View};
use crate::game::cue::Cue;
use crate::game::input::{Arrow, Asked, Confirm, Digit, Gesture, Shortcut, StagePointer};
use crate::game::screen::{Screen, Step};
use crate::game::ui::{Toast, theme};
use crate::rules::{Facing, Heater, Pos, Power, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().init_resource::<Placement>();
    app.add_systems(OnEnter(Screen::Play), |mut hand: ResMut<Hand>| {
        *hand = Hand::default()
    });
    app.add_systems(
        Update,
        (
            (by_key, by_pointer).in_set(Step::Act),
            preview.in_set(Step::Show),
        )
            .distributive_run_if(is_placing),
    );
}

/// Makes edits, and tells the player of each one that is refused.
#[derive(SystemParam)]
struct Placer<'w> {
    session: Res<'w, Session>,
    placement: ResMut<'w, Placement>,
    hand: ResMut<'w, Hand>,
    toast: ResMut<'w, Toast>,
    cues: MessageWriter<'w, Cue>,
}

impl Placer<'_> {
    /// Whether the edit was made.
    fn make(&mut self, edit: Result<Edit, Refusal>, amend: bool) -> bool {
        let puzzle = self.session.puzzle();
        let made = edit.and_then(|edit| self.placement.apply(puzzle, &edit, amend).map(|()| edit));
        match made {
            Ok(Edit::Place(heater) | Edit::Swap(_, heater)) => {
                self.hand.facing = heater.facing;
                self.cues.write(Cue::Place);
            }
            Ok(_) => {
                self.cues.write(Cue::TakeBack);
            }
            Err(refusal) => {
                self.toast.warn(match refusal {
                    _ if puzzle.stock().is_empty() => {
                        "This level has no heaters to place. Run it and watch.".into()
                    }
                    Refusal::NoneLeft(_) => "Every heater is placed. Take one back first.".into(),
                    refusal => format!("Not there: {refusal}."),
                });
                self.cues.write(Cue::Refuse);
                return false;
            }
        }
        self.toast.dismiss();
        true
    }

    fn place(&mut self, pos: Pos) -> bool {
        self.make(
            self.hand
                .edit_at(self.session.puzzle(), &self.placement, pos),
            false,
        )
    }

    fn turn(&mut self, heater: Heater) {
        self.make(Ok(hand::turned(self.session.puzzle(), heater)), false);
    }

    fn aim(&mut self, heater: Heater, facing: Facing, amend: bool) -> bool {
        heater.facing != facing
            && self.make(
                Ok(Edit::Swap(heater.pos, Heater { facing, ..heater })),
                amend,
            )
    }

    fn take_back(&mut self, pos: Pos) {
        if self.placement.at(pos).is_some() {
            self.make(Ok(Edit::TakeBack(pos)), false);
        }
    }
}

fn by_key(asked: Res<Asked>, cursor: Res<Cursor>, mut placer: Placer) {
    let puzzle = placer.session.level.clone();
    let puzzle = puzzle.puzzle();
    let under = cursor.cell.and_then(|pos| placer.placement.at(pos));
    let ghost = cursor
        .cell
        .and_then(|pos| placer.hand.ghost(puzzle, &placer.placement, pos));
    // With the pointer on a button, Rotate and Remove mean the heater that was touched last.
    let meant = under.or(placer
        .placement
        .heaters()
        .last()
        .copied()
        .filter(|_| ghost.is_none()));
    if let Some(edit) = asked.get::<Edit>() {
        placer.make(Ok(edit.clone()), false);
    } else if let Some(power) = asked.get().and_then(|&Digit(digit)| Power::new(digit)) {
        placer.hand.power = Some(power);
    } else if let Some(&Arrow {
        facing,
        shift: true,
    }) = asked.get()
    {
        placer.hand.facing = facing;
        meant.map(|heater| placer.aim(heater, facing, false));
    } else if let (Some(Confirm), Some(pos)) = (asked.get(), cursor.cell) {
        match under {
            Some(heater) => placer.turn(heater),
            None => drop(placer.place(pos)),
        }
    }
    match (asked.get(), meant) {
        (Some(Shortcut::Rotate), Some(heater)) => placer.turn(heater),
        (Some(Shortcut::Rotate), None) => {
            placer.hand.facing = ghost
                .map_or(placer.hand.facing, |ghost| ghost.facing)
                .clockwise()
        }
        (Some(Shortcut::Remove), Some(heater)) => placer.take_back(heater.pos),
        (Some(Shortcut::Clear), _) => drop(placer.make(Ok(Edit::Restore(Vec::new())), false)),
        (Some(Shortcut::Undo), _) => placer.placement.undo(),
        (Some(Shortcut::Redo), _) => placer.placement.redo(),
        (Some(Shortcut::NextHeater), _) => placer.hand.choose_next(puzzle, &placer.placement),
        _ => {}
    }
}

/// The heater that the pointer has hold of.
struct Grip {
    pos: Pos,
    /// Whether this press has made an edit, which aiming then joins.
    edited: bool,
    /// The way it was last dragged.
    pulled: Option<Facing>,
}

fn by_pointer(
    asked: Res<Asked>,
    cursor: Res<Cursor>,
    mut view: ResMut<View>,
    mut placer: Placer,
    mut grip: Local<Option<Grip>>,
) {
    let Some(pointer) = asked.get::<StagePointer>() else {
        return;
    };
    match (pointer.gesture, cursor.cell, grip.as_mut()) {
        (Gesture::Press(MouseButton::Left), cell, _) => {
            *grip = cell.and_then(|pos| {
                let edited = placer.placement.at(pos).is_none();
                (!edited || placer.place(pos)).then_some(Grip {
                    pos,
                    edited,
                    pulled: None,
                })
            });
        }
        (Gesture::Drag(MouseButton::Left), _, Some(grip)) => {
            if let Some(facing) = view.pull(grip.pos, pointer.at)
                && grip.pulled.replace(facing) != Some(facing)
                && let Some(heater) = placer.placement.at(grip.pos)
            {
                grip.edited |= placer.aim(heater, facing, grip.edited);
            }
        }
        (Gesture::Release(MouseButton::Left), ..) => {
            let clicked = grip
                .take()
                .filter(|grip| !grip.edited && grip.pulled.is_none());
            if let Some(heater) = clicked.and_then(|grip| placer.placement.at(grip.pos)) {
                placer.turn(heater);
            }
        }
        (Gesture::Press(MouseButton::Right), Some(pos), _) => placer.take_back(pos),
        (Gesture::Drag(_), _, None) if pointer.gesture != Gesture::Drag(MouseButton::Middle) => {
            view.pan(pointer.at - pointer.from)
        }
        _ => {}
    }
}

/// The heater whose cone is on show: the one being aimed or pointed at, or the one a click would add.
#[derive(SystemParam)]
pub struct Previewed<'w> {
    session: Res<'w, Session>,
    placement: Res<'w, Placement>,
    hand: Res<'w, Hand>,
    cursor: Res<'w, Cursor>,
}

impl Previewed<'_> {
    pub fn ghost(&self) -> Option<Heater> {
        let pos = self.cursor.cell.filter(|_| self.cursor.pressed.is_none())?;
        self.hand.ghost(self.session.puzzle(), &self.placement, pos)
    }

    pub fn heater(&self) -> Option<Heater> {
        let pos = self.cursor.pressed.or(self.cursor.cell)?;
        self.placement
            .at(pos)
            .or(self.session.puzzle().board().fixed_heater(pos))
            .or(self.ghost())
    }
}

fn preview(previewed: Previewed, mut marks: ResMut<Marks>) {
    if let Some(heater) = previewed.heater() {
        marks.add(Mark::Cone(heater));
    }
    if let Some(ghost) = previewed.ghost() {
        marks.add(Mark::Ghost(ghost));
    }
    if let Some(pos) = previewed.cursor.pressed.or(previewed.cursor.cell) {
        marks.add(Mark::Outline(pos, theme::TEXT.with_alpha(0.55)));
    }
}
