//! What the workshop's buttons do.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::arranging::{self, Move};
use super::bookmark::{Bookmark, Part};
use super::entry::{PASTED, Place, Slot};
use super::folders::{Errand, open_folder};
use super::listing::Workshop;
use super::receiving::receive;
use crate::game::core::{Home, call};
use crate::game::screens::editor;
use crate::game::screens::editor::{Purpose, Source, free_key, open_file};
use crate::game::shared::{share_draft, share_level, share_pack};
use crate::game::ui::Toast;
use crate::pack::Parcel;

pub fn new_level(mut commands: Commands, workshop: Res<Workshop>, home: Res<Home>) {
    let in_pack = workshop
        .shelf
        .as_ref()
        .filter(|it| it.at.part.pack().is_some());
    if let Some(folder) = in_pack.and_then(|shelf| shelf.folder.as_ref()) {
        home.remember_folder(folder);
    }
    commands.queue(editor::open(Some(Source::blank())));
}

pub fn open_entry(
    In((place, purpose)): In<(Place, Purpose)>,
    mut commands: Commands,
    home: Res<Home>,
) {
    match (place, purpose) {
        (Place::Draft(key, stored) | Place::Downloaded(key, stored), _) => {
            commands.queue(editor::resume(key, stored))
        }
        (Place::Discarded(stored), _) => {
            let key = free_key(&home.drafts());
            if home.save_draft(&key, &stored) {
                home.forget_discarded(&stored);
            }
            commands.queue(editor::resume(key, stored));
        }
        (Place::Own(path) | Place::Recent(path), _) if path.is_dir() => match purpose {
            Purpose::Play => commands.queue(call(open_folder, (path, Errand::Map))),
            Purpose::Edit => commands.insert_resource(Bookmark::from(Part::Pack(path))),
        },
        (Place::InPack(Slot { root, path, .. }), Purpose::Play) => {
            commands.queue(call(open_folder, (root, Errand::Level(path))))
        }
        (Place::Own(path) | Place::Recent(path) | Place::InPack(Slot { path, .. }), _) => {
            commands.queue(open_file(path, purpose))
        }
        (Place::Received(text), _) => match (Parcel::of_text(&text, PASTED), purpose) {
            (Ok(Parcel::Level(level)), Purpose::Edit) => {
                commands.queue(editor::open(Some(Source::unfiled(level.draft().clone()))))
            }
            (Ok(Parcel::Pack(pack)), Purpose::Edit) => commands.queue(call(edit_copy, *pack)),
            (Ok(parcel), _) => commands.queue(call(receive, parcel)),
            // Its buttons are off.
            (Err(_), _) => {}
        },
    }
}

/// Makes a pack of the designer's own from one that was sent.
fn edit_copy(
    In(pack): In<crate::pack::Pack>,
    mut bookmark: ResMut<Bookmark>,
    mut toast: ResMut<Toast>,
    home: Res<Home>,
) {
    match (home.levels_dir()).and_then(|folder| arranging::unpack(&folder, &pack)) {
        Ok(root) => *bookmark = Part::Pack(root).into(),
        Err(error) => toast.warn(format!("The pack was not copied whole: {error}.")),
    }
}

/// Copies the code of the entry with this index.
pub fn copy_entry(In(index): In<usize>, mut commands: Commands, workshop: Res<Workshop>) {
    let Some(entry) = workshop.shelf.as_ref().and_then(|it| it.entries.get(index)) else {
        return;
    };
    match (&entry.place, entry.level()) {
        (Place::Received(_), Some(level)) => commands.queue(call(share_level, level.clone())),
        (_, Some(level)) => commands.queue(call(share_draft, level.draft().clone())),
        (Place::Own(path) | Place::Recent(path), None) => {
            commands.queue(call(open_folder, (path.clone(), Errand::Code)))
        }
        (Place::Received(text), None)
            if let Ok(Parcel::Pack(pack)) = Parcel::of_text(text, PASTED) =>
        {
            commands.queue(call(share_pack, *pack))
        }
        (_, None) => {}
    }
}

pub fn forget_file(In(path): In<PathBuf>, mut workshop: ResMut<Workshop>, home: Res<Home>) {
    home.forget_file(&path);
    workshop.refresh();
}

pub fn forget_received(In(text): In<Arc<str>>, mut workshop: ResMut<Workshop>, home: Res<Home>) {
    home.forget_received(&text);
    workshop.refresh();
}

/// Has a level of a pack change places with the neighbour that has this index.
pub fn move_level(
    In((slot, side)): In<(Slot, usize)>,
    mut workshop: ResMut<Workshop>,
    mut toast: ResMut<Toast>,
    home: Res<Home>,
) {
    // Until the last move is on show, the button's file may be another level.
    let Some(neighbour) = slot.neighbours[side]
        .as_ref()
        .filter(|_| workshop.is_up_to_date())
    else {
        return;
    };
    match arranging::swap(&slot.path, neighbour) {
        Ok(moves) => {
            take_drafts_along(&home, &moves);
            let own = moves.into_iter().find(|(old, _)| *old == slot.path);
            let file = own.map_or(slot.path, |(_, new)| new);
            workshop.turn_to(file.clone());
            workshop.moved = Some((file, side));
        }
        Err(error) => {
            toast.warn(format!("Not moved: {error}."));
            workshop.refresh();
        }
    }
}

/// Unsaved changes to a file that has moved must not be saved over whatever takes its place.
fn take_drafts_along(home: &Home, moves: &[Move]) {
    for (key, mut stored) in home.drafts() {
        let Some(origin) = &mut stored.origin else {
            continue;
        };
        let moved = |(old, new): &Move| {
            let rest = origin.path.strip_prefix(old).ok()?;
            Some(PathBuf::from_iter(new.iter().chain(rest)))
        };
        if let Some(path) = moves.iter().find_map(moved) {
            origin.path = path;
            home.save_draft(&key, &stored);
        }
    }
}

pub fn delete_pack(
    In(root): In<PathBuf>,
    mut workshop: ResMut<Workshop>,
    mut toast: ResMut<Toast>,
) {
    if let Err(error) = arranging::delete_empty(&root) {
        toast.warn(format!("The pack stays: {error}."));
    }
    workshop.refresh();
}
