//! How a draft comes to be on the bench.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Bench;
use super::edit::Edit;
use super::question::Question;
use super::safekeeping::{self, Keeper};
use super::saving::Disk;
use super::tools::Toolbox;
use crate::game::files;
use crate::game::profile::Home;
use crate::game::screen::Screen;
use crate::game::ui::Toast;
use crate::level::{self, Draft, Format, Report};
use crate::rules::{Board, Power, Size};
use crate::store::{Fingerprint, StoredDraft};

/// The file that a draft belongs to.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// What it held when the draft last agreed with it, or `None` if it did not exist.
    pub fingerprint: Option<Fingerprint>,
    /// Whether it is RON. Any other file is left as it is, and the draft is saved beside it.
    pub is_ron: bool,
}

/// What the editor can be opened on.
#[derive(Clone, Debug)]
pub struct Source {
    pub(in crate::game) draft: Draft,
    pub(super) file: Option<LevelFile>,
}

impl Source {
    /// An empty room.
    pub fn blank() -> Self {
        let mut draft = Draft::new(Board::new(Size::new(5, 7)));
        (draft.heaters, draft.deadline) = (vec![Power::CLASSIC; 2], 40);
        Self::unfiled(draft)
    }

    /// A draft that has no file yet.
    pub fn unfiled(draft: Draft) -> Self {
        Self { draft, file: None }
    }

    /// The draft in the file at `path`, or an empty room if that is empty or yet to be made.
    pub fn open(path: &Path) -> Result<Self, Report> {
        let is_new = matches!(path.metadata(), Err(it) if it.kind() == io::ErrorKind::NotFound);
        match is_new {
            true => Ok(Self::blank_in(path, None)),
            false => Self::read(&files::read(path)?, path),
        }
    }

    /// The draft in `bytes`, which the file at `path` holds.
    pub(in crate::game) fn read(bytes: &[u8], path: &Path) -> Result<Self, Report> {
        let fingerprint = Some(Fingerprint::of(bytes));
        if bytes.trim_ascii().is_empty() {
            return Ok(Self::blank_in(path, fingerprint));
        }
        let read = level::read_draft(bytes, &path.to_string_lossy())?;
        Ok(Self::unfiled(read.draft).within(path, fingerprint, read.format == Format::Ron))
    }

    fn blank_in(path: &Path, fingerprint: Option<Fingerprint>) -> Self {
        Self::blank().within(path, fingerprint, true)
    }

    fn within(self, path: &Path, fingerprint: Option<Fingerprint>, is_ron: bool) -> Self {
        let file = Some(LevelFile {
            path: std::path::absolute(path).unwrap_or(path.to_owned()),
            fingerprint,
            is_ron,
        });
        Self { file, ..self }
    }
}

/// A command that opens `source` in the editor, and offers any unsaved work that belongs with it:
/// the same file's, or with no source the latest.
pub fn open(source: Option<Source>) -> impl FnOnce(&mut World) {
    move |world| {
        safekeeping::put_away(world);
        let real = |path: &Path| path.canonicalize().unwrap_or(path.to_owned());
        let belongs = |stored: &StoredDraft| match &source {
            Some(source) => (source.file.as_ref().zip(stored.origin.as_ref()))
                .is_some_and(|(file, origin)| real(&file.path) == real(&origin.path)),
            None => true,
        };
        let drafts = world.resource::<Home>().drafts();
        let waiting = drafts.iter().find(|(_, stored)| belongs(stored)).cloned();
        let Source { draft, file } = source.unwrap_or_else(Source::blank);
        install(world, Bench::new(draft, file), Keeper::apart_from(&drafts));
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
            Err(report) => return world.resource_mut::<Toast>().warn(files::gist(&report)),
        };
        let beneath = stored.origin.map_or_else(Source::blank, |origin| {
            let now = Source::open(&origin.path).unwrap_or_else(|_| Source::blank());
            let is_ron = now.file.as_ref().is_none_or(|file| file.is_ron);
            // The fingerprint from then shows up whatever has happened to the file since.
            now.within(&origin.path, origin.fingerprint, is_ron)
        });
        let mut bench = Bench::new(beneath.draft, beneath.file);
        bench.make(Edit::Replace(Box::new(draft)));
        safekeeping::put_away(world);
        install(world, bench, Keeper::continuing(key));
    }
}

/// A command that puts `draft` in place of the one being edited, as a step that can be undone.
pub fn paste(draft: Draft) -> impl FnOnce(&mut World) {
    move |world| {
        if let Some(mut bench) = world.get_resource_mut::<Bench>() {
            bench.make(Edit::Replace(Box::new(draft)));
            let news = "Pasted over the draft. Undo brings the draft back.";
            world.resource_mut::<Toast>().tell(news);
        }
    }
}

fn install(world: &mut World, bench: Bench, keeper: Keeper) {
    if let Some(file) = bench.file.as_ref().filter(|it| it.fingerprint.is_some()) {
        world.resource::<Home>().remember_file(&file.path);
    }
    let mut toolbox = Toolbox::default();
    toolbox.letter = (bench.draft().goals.keys().next().copied()).unwrap_or(toolbox.letter);
    world.insert_resource(toolbox);
    world.insert_resource(Disk::default());
    world.insert_resource(keeper);
    world.insert_resource(bench);
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::Editor);
}
