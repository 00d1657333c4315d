//! Which control the keyboard is on, and how Tab and the arrows move it.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::{NavAction, TabIndex, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;

use super::control::Control;
use crate::game::core::Intent;
use crate::rules::Facing;

/// Moves Bevy's focus among the controls that have a [`TabIndex`], which are those on top.
#[derive(SystemParam)]
pub(super) struct Navigator<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    tabs: TabNavigation<'w, 's>,
    controls: Query<
        'w,
        's,
        (
            &'static Control,
            &'static UiGlobalTransform,
            &'static ComputedNode,
        ),
    >,
    reachable: Query<'w, 's, Entity, With<TabIndex>>,
    fields: Query<'w, 's, (), With<EditableText>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Navigator<'_, '_> {
    pub(super) fn has_focus(&self) -> bool {
        self.focus.get().is_some()
    }

    pub(super) fn is_typing(&self) -> bool {
        self.focus
            .get()
            .is_some_and(|node| self.fields.contains(node))
    }

    /// Moves from a field's text to the control round it.
    pub(super) fn leave_field(&mut self) {
        let text = self.focus.get().into_iter();
        let mut round = text.flat_map(|text| self.parents.iter_ancestors(text));
        let face = round.find(|&node| self.reachable.contains(node));
        drop(round);
        self.move_to(face);
    }

    /// Moves on in reading order. Past the last control the keys go back to the board, if any.
    pub(super) fn cycle(&mut self, backwards: bool, on_board: bool) {
        let (step, end) = match backwards {
            true => (NavAction::Previous, NavAction::First),
            false => (NavAction::Next, NavAction::Last),
        };
        let [next, last] = [step, end].map(|action| self.tabs.navigate(&self.focus, action).ok());
        self.move_to(next.filter(|_| !on_board || self.focus.get() != last));
    }

    pub(super) fn press(&self) -> Option<Intent> {
        match self.controls.get(self.focus.get()?).ok()?.0 {
            Control::Button(intent) => Some(intent.clone()),
            Control::Track(_) => None,
        }
    }

    /// Slides the focused track, or moves to the nearest control in that direction.
    pub(super) fn steer(&mut self, facing: Facing) -> Option<Intent> {
        let Some((control, here, size)) =
            self.focus.get().and_then(|now| self.controls.get(now).ok())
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
        let cost = |other: Entity| {
            let (_, there, other_size) = self.controls.get(other).ok()?;
            let offset = there.translation - here.translation;
            let gap = offset.abs() - (size.size + other_size.size) / 2.0;
            let (along, across) = (gap.dot(ahead.abs()), gap.dot(ahead.perp().abs()).max(0.0));
            // Of two that are as near as rounding can tell, the one that is read first wins.
            let off_centre = (offset + 2.0).dot(ahead.perp()).abs();
            (offset.dot(ahead) > 0.0 && along > -2.0)
                .then_some((along + 3.0 * across + 0.01 * off_centre, other))
        };
        let costs = self.reachable.iter().filter_map(cost);
        let nearest = costs.min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, next)) = nearest {
            self.move_to(Some(next));
        }
        None
    }

    pub(super) fn move_to(&mut self, control: Option<Entity>) {
        match control {
            Some(control) => self.focus.set(control, FocusCause::Navigated),
            None => self.focus.clear(),
        }
    }
}
