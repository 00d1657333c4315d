//! Finding a designer's levels and packs.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use bevy::tasks::futures_lite::future::yield_now;

use super::arranging;
use super::bookmark::{Bookmark, Part};
use super::entry::{Entry, Place, Reader, Slot};
use crate::game::platform::files;
use crate::game::screens::editor::is_downloaded;
use crate::pack::MOST_LEVELS;
use crate::pack::folder::{self, Hidden};
use crate::store::{Store, StoredDraft};

/// The entries on one page. Only these are read and drawn, however many files there are.
const PAGE: usize = 24;

/// One page of entries.
pub struct Shelf {
    pub entries: Vec<Entry>,
    /// Which page this is.
    pub at: Bookmark,
    pub pages: usize,
    /// What the list is called.
    pub title: String,
    /// Where a level that is added to the list goes, unless this is a browser.
    pub folder: Option<PathBuf>,
    /// How many of the list's entries are a pack's levels.
    pub levels_in_pack: usize,
    /// How many drafts are discarded.
    pub discarded: usize,
}

impl Shelf {
    /// Reads the page `at`, or the one that has the file `sought`, or the last. It yields after each entry.
    pub async fn read(reader: Reader, mut at: Bookmark, sought: Option<PathBuf>) -> Self {
        let store = &reader.store;
        let (mut folder, gone) = (store.levels_dir().ok(), store.discarded());
        let (discarded, mut title) = (gone.len(), "Workshop".to_owned());
        let places = match &at.part {
            Part::Discarded if discarded > 0 => gone.into_iter().map(Place::Discarded).collect(),
            Part::Pack(pack) if pack.is_dir() => {
                let places = in_pack(store, pack);
                let last = places.last().and_then(|it| it.slot()?.path.parent());
                folder = Some(last.unwrap_or(pack).to_owned());
                title = arranging::pack_name(pack);
                places
            }
            Part::Discarded | Part::Pack(_) | Part::Kept => {
                at.part = Part::Kept;
                kept(store, folder.as_deref())
            }
        };
        let is_sought = |it: &Place| {
            it.slot()
                .is_some_and(|it| Some(&it.path) == sought.as_ref())
        };
        let found = places.iter().position(is_sought);
        let pages = places.len().div_ceil(PAGE).max(1);
        at.page = found.map_or(at.page, |index| index / PAGE).min(pages - 1);
        let levels_in_pack = places.iter().filter_map(Place::slot).count();
        let mut entries = Vec::new();
        for place in places.into_iter().skip(at.page * PAGE).take(PAGE) {
            entries.push(reader.read(place));
            yield_now().await;
        }
        Self {
            entries,
            at,
            pages,
            title,
            folder,
            levels_in_pack,
            discarded,
        }
    }
}

/// The drafts, the packs and levels in `folder` or downloaded, the recent files and what was
/// received, each newest first.
fn kept(store: &Store, folder: Option<&Path>) -> Vec<Place> {
    let listing = folder.iter().filter_map(|it| it.read_dir().ok()).flatten();
    let paths = listing.filter_map(|entry| Some(entry.ok()?.path()));
    let mut own: Vec<_> = paths.filter(|path| is_listed(path)).collect();
    let modified = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    own.sort_by_cached_key(|path| (path.is_file(), Reverse(modified(path)), path.clone()));
    let place = |(key, stored)| match is_downloaded(&stored) {
        true => Place::Downloaded(key, stored),
        false => Place::Draft(key, stored),
    };
    let mut places = Vec::from_iter(store.drafts().into_iter().map(place));
    places.sort_by_key(|place| matches!(place, Place::Downloaded(..)));
    places.extend(own.into_iter().map(Place::Own));
    places.extend(store.recent_files().into_iter().map(Place::Recent));
    places.extend(
        store
            .received()
            .into_iter()
            .map(|it| Place::Received(it.into())),
    );
    places
}

fn is_listed(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_level = (extension == "ron" || extension == "txt") && !folder::is_heading(path);
    !files::name(path).starts_with('.') && (is_level && path.is_file() || path.is_dir())
}

/// The drafts that are or may become levels of the pack in `root`, and then its levels in order.
fn in_pack(store: &Store, root: &Path) -> Vec<Place> {
    let belongs = |(_, stored): &(_, StoredDraft)| {
        (stored.origin.as_ref()).is_none_or(|origin| origin.path.starts_with(root))
    };
    let drafts = store.drafts().into_iter().filter(belongs);
    let files = folder::files(root, Hidden::Skipped).flatten();
    // A pack past the limit is listed a little further, so that it can be cut down.
    let paths = files.filter(|path| !folder::is_heading(path));
    let paths = Vec::from_iter(paths.take(2 * MOST_LEVELS));
    let slots = paths.iter().enumerate().map(|(index, path)| {
        let beside = |index: usize| paths.get(index).filter(|it| it.parent() == path.parent());
        Place::InPack(Slot {
            root: root.to_owned(),
            path: path.clone(),
            neighbours: [index.wrapping_sub(1), index + 1].map(|it| beside(it).cloned()),
        })
    });
    let drafts = drafts.map(|(key, stored)| Place::Draft(key, stored));
    drafts.chain(slots).collect()
}
