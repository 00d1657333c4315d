//! What the workshop's buttons do.

use bevy::prelude::*;

use super::listing::Workshop;
use super::shelf::Place;
use crate::game::core::{Home, call};
use crate::game::screens::editor;
use crate::game::screens::editor::{Purpose, Source, open_file};
use crate::game::shared::copy_code;

pub fn new_level(mut commands: Commands) {
    commands.queue(editor::open(Some(Source::blank())));
}

pub fn turn_to(In(page): In<usize>, mut workshop: ResMut<Workshop>) {
    workshop.wanted = Some(page);
}

pub fn open_entry(In((place, purpose)): In<(Place, Purpose)>, mut commands: Commands) {
    match place {
        Place::Draft(key, stored) => commands.queue(editor::resume(key, stored)),
        Place::Folder(path) | Place::Recent(path) => commands.queue(open_file(path, purpose)),
    }
}

/// Copies the code of the entry with this index.
pub fn copy_entry(In(index): In<usize>, mut commands: Commands, workshop: Res<Workshop>) {
    if let Some(level) = workshop
        .shelf
        .as_ref()
        .and_then(|shelf| shelf.entries.get(index)?.level.clone())
    {
        commands.queue(call(copy_code, level));
    }
}

/// Discards a draft at the second asking, or takes a recent file off the list.
pub fn remove_entry(
    In((index, place)): In<(usize, Place)>,
    mut workshop: ResMut<Workshop>,
    home: Res<Home>,
) {
    match place {
        Place::Draft(..) if workshop.doomed.replace(index) != Some(index) => return,
        Place::Draft(key, _) => home.discard_draft(&key),
        Place::Folder(path) | Place::Recent(path) => home.forget_file(&path),
    }
    workshop.wanted = workshop.shelf.as_ref().map(|shelf| shelf.page);
}
