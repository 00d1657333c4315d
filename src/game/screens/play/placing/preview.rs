//! What the board shows of the piece that is pointed at.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::{Cursor, Mark, Marks};
use crate::game::screens::play::session::Session;
use crate::game::shared::drawing::Pen;
use crate::game::ui::theme;
use crate::rules::{Heater, Piece};

/// The piece whose wind is on show: the one being aimed or pointed at, or the one a click would add.
#[derive(SystemParam)]
pub struct Previewed<'w> {
    session: Res<'w, Session>,
    pen: Res<'w, Pen>,
    cursor: Res<'w, Cursor>,
}

impl Previewed<'_> {
    pub fn ghost(&self) -> Option<Heater> {
        self.pen.ghost?.fan()
    }

    pub fn heater(&self) -> Option<Heater> {
        let fixed = || self.session.puzzle().fixed_on(self.cursor.cell?);
        (self.pen.pointed.or(self.pen.ghost).or_else(fixed)).and_then(Piece::fan)
    }
}

pub(super) fn show(previewed: Previewed, mut marks: ResMut<Marks>) {
    if let Some(heater) = previewed.heater() {
        marks.add(Mark::Cone(heater.into()));
    }
    if let Some(ghost) = previewed.ghost() {
        marks.add(Mark::Ghost(ghost.into()));
    }
    if let Some(pos) = previewed.cursor.pressed.or(previewed.cursor.cell) {
        marks.add(Mark::Outline(pos, theme::TEXT.with_alpha(0.55)));
    }
}
