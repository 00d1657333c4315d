//! What the workshop's buttons do.

use std::path::PathBuf;

use bevy::prelude::*;

use super::listing::Workshop;
use super::shelf::{Part, Place};
use crate::game::core::{Home, call};
use crate::game::screens::editor;
use crate::game::screens::editor::{Purpose, Source, free_key, open_file};
use crate::game::shared::share_draft;

pub fn new_level(mut commands: Commands) {
    commands.queue(editor::open(Some(Source::blank())));
}

pub fn turn_to(In(page): In<usize>, mut workshop: ResMut<Workshop>) {
    workshop.wanted = Some(page);
}

pub fn show_part(In(part): In<Part>, mut workshop: ResMut<Workshop>) {
    (workshop.part, workshop.wanted) = (part, Some(0));
}

pub fn open_entry(
    In((place, purpose)): In<(Place, Purpose)>,
    mut commands: Commands,
    home: Res<Home>,
) {
    match place {
        Place::Draft(key, stored) | Place::Downloaded(key, stored) => {
            commands.queue(editor::resume(key, stored))
        }
        Place::Discarded(stored) => {
            let key = free_key(&home.drafts());
            if home.save_draft(&key, &stored) {
                home.forget_discarded(&stored);
            }
            commands.queue(editor::resume(key, stored));
        }
        Place::Folder(path) | Place::Recent(path) => commands.queue(open_file(path, purpose)),
    }
}

/// Copies the code of the entry with this index.
pub fn copy_entry(In(index): In<usize>, mut commands: Commands, workshop: Res<Workshop>) {
    if let Some(level) = workshop
        .shelf
        .as_ref()
        .and_then(|shelf| shelf.entries.get(index)?.level.as_ref().ok())
    {
        commands.queue(call(share_draft, level.draft().clone()));
    }
}

pub fn forget_file(In(path): In<PathBuf>, mut workshop: ResMut<Workshop>, home: Res<Home>) {
    home.forget_file(&path);
    workshop.refresh();
}
