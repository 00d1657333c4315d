//! Which control the keyboard is on, and how Tab and the arrows move it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::ScrollIntoView;

use super::Intent;
use crate::game::ui::{Control, Reachable};
use crate::rules::Facing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
}

/// The control that Enter would press.
#[derive(Resource, Default, PartialEq)]
pub struct Focus(pub Option<Entity>);

#[derive(SystemParam)]
pub(super) struct Navigator<'w, 's> {
    commands: Commands<'w, 's>,
    focus: ResMut<'w, Focus>,
    reachable: Res<'w, Reachable>,
    controls: Query<
        'w,
        's,
        (
            &'static Control,
            &'static UiGlobalTransform,
            &'static ComputedNode,
        ),
    >,
}

impl Navigator<'_, '_> {
    pub(super) fn has_focus(&self) -> bool {
        self.focus.0.is_some()
    }

    pub(super) fn release(&mut self) {
        self.focus.0 = None;
    }

    /// Moves on in reading order. Past the last control the keys go back to the board, if any.
    pub(super) fn cycle(&mut self, backwards: bool, on_board: bool) {
        let order = &self.reachable.0;
        let now = order
            .iter()
            .position(|&control| Some(control) == self.focus.0);
        let stops = order.len() + usize::from(on_board || now.is_none());
        let next = (now.unwrap_or(order.len()) + if backwards { stops - 1 } else { 1 }) % stops;
        self.move_to(order.get(next).copied());
    }

    pub(super) fn press(&self) -> Option<Intent> {
        match self.controls.get(self.focus.0?).ok()?.0 {
            Control::Button(intent) => Some(intent.clone()),
            Control::Track(_) => None,
        }
    }

    /// Slides the focused track, or moves to the nearest control in that direction.
    pub(super) fn steer(&mut self, facing: Facing) -> Option<Intent> {
        let Some((control, here, size)) = self.focus.0.and_then(|now| self.controls.get(now).ok())
        else {
            self.cycle(false, false);
            return None;
        };
        let ahead = Vec2::from([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][facing as usize]);
        if let Control::Track(track) = control
            && ahead.x != 0.0
        {
            return Some(track.intent(track.value + ahead.x * track.step));
        }
        let cost = |&other: &Entity| {
            let (_, there, other_size) = self.controls.get(other).ok()?;
            let offset = there.translation - here.translation;
            let gap = offset.abs() - (size.size + other_size.size) / 2.0;
            let (along, across) = (gap.dot(ahead.abs()), gap.dot(ahead.perp().abs()).max(0.0));
            let off_centre = offset.dot(ahead.perp()).abs();
            (offset.dot(ahead) > 0.0 && along > -2.0)
                .then_some((along + 3.0 * across + 0.01 * off_centre, other))
        };
        let nearest = self
            .reachable
            .0
            .iter()
            .filter_map(cost)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, next)) = nearest {
            self.move_to(Some(next));
        }
        None
    }

    fn move_to(&mut self, control: Option<Entity>) {
        self.focus.0 = control;
        if let Some(entity) = control {
            self.commands.trigger(ScrollIntoView { entity });
        }
    }
}
