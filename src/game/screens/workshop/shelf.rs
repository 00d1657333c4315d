//! Finding and reading a designer's levels.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::futures_lite::future::yield_now;

use crate::game::platform::files;
use crate::game::screens::editor::{Source, is_downloaded};
use crate::game::shared::gist;
use crate::game::ui::widgets::plainly;
use crate::level::{self, Level};
use crate::picture::{Palette, thumbnail};
use crate::store::{Store, StoredDraft};

/// The entries on one page. Only these are read and drawn, however many files there are.
const PAGE: usize = 24;
/// A thumbnail's pixels.
pub const THUMBNAIL: UVec2 = UVec2::new(192, 128);

/// Where an entry is kept.
#[derive(Clone)]
pub enum Place {
    /// In the store, under this key.
    Draft(String, StoredDraft),
    /// In a page's store, as it was downloaded.
    Downloaded(String, StoredDraft),
    /// Among the discarded drafts.
    Discarded(StoredDraft),
    /// In the levels folder.
    Folder(PathBuf),
    /// Anywhere else.
    Recent(PathBuf),
}

pub struct Entry {
    pub place: Place,
    pub name: String,
    pub is_editable: bool,
    /// What it holds, or what is wrong with it.
    pub level: Result<Level, String>,
    pub thumbnail: Option<Vec<u8>>,
}

/// Which entries are listed.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Part {
    #[default]
    Kept,
    Discarded,
}

/// One page of entries.
#[derive(Default)]
pub struct Shelf {
    pub entries: Vec<Entry>,
    pub page: usize,
    pub pages: usize,
    pub folder: Option<PathBuf>,
    /// How many drafts are discarded.
    pub discarded: usize,
}

impl Shelf {
    /// Reads page `page` of `part`, or the last, and yields after each entry.
    pub async fn read(store: Store, part: Part, page: usize, palette: Palette) -> Self {
        let (folder, gone) = (store.levels_dir().ok(), store.discarded());
        let discarded = gone.len();
        let places = match part {
            Part::Discarded if discarded > 0 => gone.into_iter().map(Place::Discarded).collect(),
            Part::Discarded | Part::Kept => kept(&store, folder.as_deref()),
        };
        let pages = places.len().div_ceil(PAGE).max(1);
        let (page, mut entries) = (page.min(pages - 1), Vec::new());
        for place in places.into_iter().skip(page * PAGE).take(PAGE) {
            entries.push(Entry::read(place, palette));
            yield_now().await;
        }
        Self {
            entries,
            page,
            pages,
            folder,
            discarded,
        }
    }
}

/// The drafts, the levels in `folder` or downloaded, and the recent files, each newest first.
fn kept(store: &Store, folder: Option<&Path>) -> Vec<Place> {
    let listing = folder.iter().filter_map(|it| it.read_dir().ok()).flatten();
    let paths = listing.filter_map(|entry| Some(entry.ok()?.path()));
    let mut own: Vec<_> = paths.filter(|path| is_level_file(path)).collect();
    let modified = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    own.sort_by_cached_key(|path| (Reverse(modified(path)), path.clone()));
    let place = |(key, stored)| match is_downloaded(&stored) {
        true => Place::Downloaded(key, stored),
        false => Place::Draft(key, stored),
    };
    let mut places = Vec::from_iter(store.drafts().into_iter().map(place));
    places.sort_by_key(|place| matches!(place, Place::Downloaded(..)));
    places.extend(own.into_iter().map(Place::Folder));
    places.extend(store.recent_files().into_iter().map(Place::Recent));
    places
}

fn is_level_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    (extension == "ron" || extension == "txt")
        && !files::name(path).starts_with('.')
        && path.is_file()
}

impl Entry {
    fn read(place: Place, palette: Palette) -> Self {
        let (draft, fallback) = match &place {
            Place::Draft(_, stored) | Place::Downloaded(_, stored) | Place::Discarded(stored) => {
                let read = level::read_draft(stored.text.as_bytes(), "");
                (read.map(|read| read.draft), String::new())
            }
            Place::Folder(path) | Place::Recent(path) => {
                let source = files::read(path).and_then(|bytes| Source::read(&bytes, path));
                (source.map(|source| source.draft), files::name(path))
            }
        };
        let named = draft.as_ref().ok().filter(|draft| !draft.name.is_empty());
        let name = named.map_or(fallback, |draft| draft.name.clone());
        let is_editable = draft.is_ok();
        let level = draft.map_err(|report| gist(&report)).and_then(|draft| {
            Level::at_once(draft).map_err(|invalid| plainly(format!("Not a level yet: {invalid}")))
        });
        // A file from elsewhere may be a friend's puzzle, which its warm picture would spoil.
        let is_own = !matches!(place, Place::Recent(_));
        let draw = |level| thumbnail(level, is_own, palette, THUMBNAIL.x, THUMBNAIL.y);
        Self {
            place,
            name,

            is_editable,
            thumbnail: level.as_ref().ok().map(draw),
            level,
        }
    }

    /// The line under its name.
    pub fn detail(&self) -> String {
        self.level.as_ref().map_or_else(String::clone, summary)
    }
}

fn summary(level: &Level) -> String {
    let puzzle = level.puzzle();
    let (size, count, piece) = (
        puzzle.board().size(),
        puzzle.offered().count(),
        puzzle.piece_name(),
    );
    let plural = if count == 1 { "" } else { "s" };
    let par = match level.par() {
        Some(par) => format!("par {}", par.ticks),
        None if level.is_par_pending() => "finding its par…".into(),
        None => "no par".into(),
    };
    let (rows, cols) = (size.rows, size.cols);
    format!("{rows} × {cols} · {count} {piece}{plural} · {par}")
}
