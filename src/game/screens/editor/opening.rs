//! How a draft comes to be the document.

use std::path::Path;

use bevy::prelude::*;

use super::autosave;
use super::autosave::{Autosave, Keeping, is_downloaded};
use super::disk::Disk;
use super::document::Document;
use super::question::Question;
use super::source::Source;
use super::steppers::Steppers;
use super::tools::Toolbox;
use crate::game::core::{Home, Screen};
use crate::game::shared::gist;
use crate::game::ui::Toast;
use crate::level::{self, Draft};
use crate::store::StoredDraft;

/// A command that opens `source` in the editor, and offers any unsaved work that belongs with it:
/// the same file's, or with no source the latest.
pub fn open(source: Option<Source>) -> impl FnOnce(&mut World) {
    move |world| {
        autosave::put_away(world);
        let real = |path: &Path| path.canonicalize().unwrap_or(path.to_owned());
        let belongs = |stored: &StoredDraft| match &source {
            Some(source) => (source.file.as_ref().zip(stored.origin.as_ref()))
                .is_some_and(|(file, origin)| real(&file.path) == real(&origin.path)),
            None => true,
        };
        let drafts = world.resource::<Home>().drafts();
        let waiting = drafts.iter().find(|(_, stored)| belongs(stored)).cloned();
        let Source { draft, file } = source.unwrap_or_else(Source::blank);
        let document = Document::new(draft.clone(), draft, file);
        install(world, document, Autosave::apart_from(&drafts));
        if let Some((key, stored)) = waiting {
            world.insert_resource(Question::Unsaved(key, stored));
        }
    }
}

/// A command that takes up the unsaved work kept under `key`.
pub fn resume(key: String, stored: StoredDraft) -> impl FnOnce(&mut World) {
    move |world| {
        let draft = match level::read_draft(stored.text.as_bytes(), "draft") {
            Ok(read) => read.draft,
            Err(report) => return world.resource_mut::<Toast>().warn(gist(&report)),
        };
        let beneath = stored.origin.clone().map_or_else(Source::blank, |origin| {
            let now = Source::open(&origin.path).unwrap_or_else(|_| Source::blank());
            let is_ron = now.file.as_ref().is_none_or(|file| file.is_ron);
            // The fingerprint from then shows up whatever has happened to the file since.
            now.within(&origin.path, origin.fingerprint, is_ron)
        });
        let clean = if is_downloaded(&stored) {
            draft.clone()
        } else {
            beneath.draft
        };
        let document = Document::new(draft, clean, beneath.file);
        autosave::put_away(world);
        install(world, document, Autosave::continuing(key, stored));
    }
}

/// Puts a draft in place of the one being edited.
pub fn paste(In(draft): In<Draft>, mut keeping: Keeping, mut toast: ResMut<Toast>) {
    match keeping.replace(draft) {
        true => toast.tell("Pasted over the draft. Undo brings the draft back."),
        false => toast.warn("Nothing was pasted, because the draft could not be kept."),
    }
}

fn install(world: &mut World, document: Document, autosave: Autosave) {
    if let Some(file) = document.file.as_ref().filter(|it| it.fingerprint.is_some()) {
        world.resource::<Home>().remember_file(&file.path);
    }
    let mut toolbox = Toolbox::default();
    toolbox.letter = (document.draft().goals.keys().next().copied()).unwrap_or(toolbox.letter);
    world.insert_resource(toolbox);
    world.insert_resource(Steppers::default());
    world.insert_resource(Disk::default());
    world.insert_resource(autosave);
    world.insert_resource(document);
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::Editor);
}
