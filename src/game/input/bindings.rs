//! The key of every shortcut, with the player's own choices.

use bevy::prelude::*;

use super::chord::Chord;
use crate::game::core::{Preferences, Scope, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>();
    app.add_systems(PreUpdate, rebind.run_if(resource_changed::<Preferences>));
}

/// The key of every shortcut.
#[derive(Resource, Default)]
pub struct Bindings(Vec<(Shortcut, Chord)>);

impl Bindings {
    /// The key of `shortcut`.
    pub fn chord(&self, shortcut: Shortcut) -> Chord {
        let bound = self.0.iter().find(|(other, _)| *other == shortcut);
        bound.map_or_else(
            || Chord::named(shortcut.default_key()),
            |(_, chord)| chord.clone(),
        )
    }

    /// What `chord` does in `place`. Unless the player has used them, a few keys work by habit.
    pub fn find(&self, chord: &Chord, place: Scope) -> Option<Shortcut> {
        let habit = match chord.to_string().as_str() {
            "Delete" | "Backspace" => Some(Shortcut::Remove),
            "Ctrl+Z" => Some(Shortcut::Undo),
            "Ctrl+Shift+Z" | "Ctrl+Y" => Some(Shortcut::Redo),
            _ => None,
        };
        let bound = self.0.iter().filter(|(_, other)| other == chord);
        let bound = bound.map(|(shortcut, _)| *shortcut);
        bound
            .chain(habit)
            .find(|shortcut| shortcut.scope().covers(place))
    }
}

fn rebind(preferences: Res<Preferences>, mut bindings: ResMut<Bindings>) {
    let bind = |&shortcut: &Shortcut| {
        let chosen = preferences.keys.get(shortcut.id());
        let name = chosen.map_or(shortcut.default_key(), String::as_str);
        (shortcut, Chord::named(name))
    };
    bindings.0 = Shortcut::ALL.iter().map(bind).collect();
}
