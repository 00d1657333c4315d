//! What the board shows while pieces are placed: their wind, and that of the one in hand.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::only_piece;
use crate::game::board::{Cursor, Heat, Mark, Marks, Pieces};
use crate::game::core::Viewport;
use crate::game::screens::play::edit::Placed;
use crate::game::screens::play::session::Session;
use crate::game::shared::drawing::Pen;
use crate::game::ui::theme;
use crate::rules::{Piece, Placement, Switches};

/// The piece whose wind is on show: the one being aimed or pointed at, or the one a click would add.
#[derive(SystemParam)]
pub(super) struct Previewed<'w> {
    session: Res<'w, Session>,
    placement: Res<'w, Placed>,
    pen: Res<'w, Pen>,
    cursor: Res<'w, Cursor>,
}

impl Previewed<'_> {
    /// A screen snaps from some way off, so the level's only one would never look placed if a passing
    /// pointer offered to move it.
    fn ghost(&self) -> Option<Piece> {
        let only = only_piece(self.session.puzzle(), self.placement.now());
        let is_passing =
            self.pen.follows_pointer && !self.pen.is_drawing() && self.pen.lifted.is_none();
        (self.pen.ghost).filter(|_| !(is_passing && matches!(only, Some(Piece::Screen(_)))))
    }

    pub(super) fn piece(&self) -> Option<Piece> {
        let fixed = (self.cursor.cell).and_then(|pos| self.session.puzzle().fixed_on(pos));
        match self.pen.is_drawing() {
            true => self.ghost().or(self.pen.pointed),
            false => self.ghost().or(fixed).or(self.pen.pointed),
        }
    }

    /// The pieces that stand, less any whose place the one in hand is about to take.
    pub(super) fn staying(&self) -> Placement {
        let only = only_piece(self.session.puzzle(), self.placement.now());
        let replaced = only.filter(|_| self.ghost().is_some());
        self.placement.without(self.pen.lifted.or(replaced))
    }
}

pub(super) fn stand(previewed: Previewed, mut heat: ResMut<Heat>, mut pieces: ResMut<Pieces>) {
    let staying = previewed.staying();
    if previewed.session.is_changed() || heat.wind(0).is_none() || pieces.0 != staying {
        let airflow = previewed
            .session
            .puzzle()
            .airflow(&staying, Switches::default());
        heat.show_wind(airflow.wind().to_vec());
        pieces.0 = staying;
    }
}

/// A run has every piece in it, even one that was in hand when it began.
pub(super) fn stand_all(placement: Res<Placed>, mut pieces: ResMut<Pieces>) {
    pieces.set_if_neq(Pieces(placement.now().clone()));
}

pub(super) fn show(previewed: Previewed, viewport: Res<Viewport>, mut marks: ResMut<Marks>) {
    let (pen, staying) = (&previewed.pen, previewed.staying());
    if let Some(piece) = previewed.piece() {
        marks.add(Mark::Cone(piece));
    }
    let leaving = previewed.placement.now().iter();
    for piece in leaving.filter(|it| !staying.pieces().contains(it)) {
        if pen.lifted.is_none() || previewed.ghost().is_none() {
            marks.add(Mark::Ghost(piece));
        }
    }
    if let Some(ghost) = previewed.ghost() {
        marks.add(Mark::Ghost(ghost));
    }
    let ink = theme::TEXT.with_alpha(0.55);
    let cell = previewed.cursor.pressed.or(previewed.cursor.cell);
    let cell = match (pen.pointed, previewed.ghost()) {
        (Some(Piece::Heater(fan) | Piece::Cooler(fan)), _) => Some(fan.pos),
        (Some(Piece::Screen(_)), _) | (_, Some(Piece::Screen(_))) if pen.follows_pointer => None,
        _ => cell.filter(|_| !viewport.by_finger),
    };
    if let Some(pos) = cell {
        marks.add(Mark::Outline(pos, ink));
    }
    if let Some(Piece::Screen(edge)) = pen.pointed {
        marks.add(Mark::Edge(edge, ink));
    }
}
