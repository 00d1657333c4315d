//! What the board shows of the heater that is pointed at.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::Hand;
use crate::game::board::{Cursor, Mark, Marks};
use crate::game::screens::play::edit::Placed;
use crate::game::screens::play::session::Session;
use crate::game::shared::drawing::Pen;
use crate::game::ui::theme;
use crate::rules::Heater;

/// The heater whose cone is on show: the one being aimed or pointed at, or the one a click would add.
#[derive(SystemParam)]
pub struct Previewed<'w> {
    session: Res<'w, Session>,
    placement: Res<'w, Placed>,
    hand: Res<'w, Hand>,
    pen: Res<'w, Pen>,
    cursor: Res<'w, Cursor>,
}

impl Previewed<'_> {
    pub fn ghost(&self) -> Option<Heater> {
        let pos = self.cursor.cell.filter(|_| self.cursor.pressed.is_none())?;
        self.hand
            .ghost(self.session.puzzle(), &self.placement, pos, self.pen.facing)
    }

    pub fn heater(&self) -> Option<Heater> {
        let pos = self.cursor.pressed.or(self.cursor.cell)?;
        self.placement
            .at(pos)
            .or(self.session.puzzle().board().fixed_heater(pos))
            .or(self.ghost())
    }
}

pub(super) fn show(previewed: Previewed, mut marks: ResMut<Marks>) {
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
