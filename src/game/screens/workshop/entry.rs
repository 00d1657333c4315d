//! One level or pack in the workshop's list.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::arranging;
use crate::game::platform::files;
use crate::game::screens::editor::Source;
use crate::game::screens::play::{Origin, shared_id};
use crate::game::shared::gist;
use crate::game::shared::naming::counted;
use crate::game::shared::open_pack::pack_error;
use crate::game::ui::widgets::plainly;
use crate::level::{self, Draft, Level, Report};
use crate::pack::{self, Pack, Parcel, folder, names};
use crate::picture::{Palette, thumbnail};
use crate::store::{PackScope, Progress, Store, StoredDraft};

/// A thumbnail's pixels.
pub const THUMBNAIL: UVec2 = UVec2::new(192, 128);
/// The name of a pasted level that has none.
pub const PASTED: &str = "Pasted level";

/// Where an entry is kept.
#[derive(Clone)]
pub enum Place {
    /// In the store, under this key.
    Draft(String, StoredDraft),
    /// In a page's store, as it was downloaded.
    Downloaded(String, StoredDraft),
    /// Among the discarded drafts.
    Discarded(StoredDraft),
    /// A file or a pack's folder in the levels folder.
    Own(PathBuf),
    /// One that is anywhere else.
    Recent(PathBuf),
    /// In the store, as this code.
    Received(Arc<str>),
    InPack(Slot),
}

/// A level's file in the pack that is on show.
#[derive(Clone)]
pub struct Slot {
    pub root: PathBuf,
    pub path: PathBuf,
    /// The files before and after it in its chapter.
    pub neighbours: [Option<PathBuf>; 2],
}

impl Place {
    pub fn slot(&self) -> Option<&Slot> {
        match self {
            Self::InPack(slot) => Some(slot),
            _ => None,
        }
    }
}

pub enum Content {
    Level(Box<Level>),
    /// A pack, with what it holds in words.
    Pack(String),
    /// A draft, with what keeps it from being a level.
    Unplayable(String),
    Unreadable(String),
    /// A folder with no level to play, and why.
    Unopened(String),
}

pub struct Entry {
    pub place: Place,
    pub name: String,
    pub content: Content,
    /// The heading that it is listed under.
    pub section: String,
    /// The tick of the player's best win.
    pub best: Option<u32>,
    pub is_side_room: bool,
    pub thumbnail: Option<Vec<u8>>,
}

/// All that reading an entry needs, away from the frame.
pub struct Reader {
    pub store: Store,
    pub progress: Progress,
    pub palette: Palette,
}

impl Reader {
    pub fn read(&self, place: Place) -> Entry {
        let mut entry = Entry {
            name: String::new(),
            content: Content::Unreadable(String::new()),
            section: section(&place),
            best: None,
            is_side_room: place.slot().is_some_and(|it| is_side_room(&it.path)),
            thumbnail: None,
            place: place.clone(),
        };
        match place {
            Place::Draft(_, stored) | Place::Downloaded(_, stored) | Place::Discarded(stored) => {
                let read = level::read_draft(stored.text.as_bytes(), "");
                self.describe_draft(&mut entry, read.map(|read| read.draft), None);
            }
            Place::Own(path) | Place::Recent(path) if path.is_dir() => {
                entry.name = arranging::pack_name(&path);
                self.describe_pack(&mut entry, folder::read(&path), Some(&path));
            }
            Place::Own(path) | Place::Recent(path) | Place::InPack(Slot { path, .. }) => {
                let source = files::read(&path).and_then(|bytes| Source::read(&bytes, &path));
                entry.name = files::name(&path);
                self.describe_draft(
                    &mut entry,
                    source.map(|it| it.draft),
                    Origin::File(path).id(),
                );
            }
            Place::Received(text) => match Parcel::of_text(&text, PASTED) {
                Ok(Parcel::Level(level)) => {
                    let id = Some(shared_id(&level));
                    self.describe_level(&mut entry, *level, id);
                }
                Ok(Parcel::Draft(draft)) => self.describe_draft(&mut entry, Ok(*draft), None),
                Ok(Parcel::Pack(pack)) => self.describe_pack(&mut entry, Ok(*pack), None),
                Err(error) => entry.content = Content::Unreadable(pack_error(&error)),
            },
        }
        entry
    }

    fn describe_draft(&self, entry: &mut Entry, draft: Result<Draft, Report>, id: Option<String>) {
        let draft = match draft {
            Ok(draft) => draft,
            Err(report) => return entry.content = Content::Unreadable(gist(&report)),
        };
        entry.take_name(&draft.name);
        match Level::at_once(draft) {
            Ok(level) => self.describe_level(entry, level, id),
            Err(invalid) => {
                entry.content = Content::Unplayable(plainly(format!("Not a level yet: {invalid}")))
            }
        }
    }

    fn describe_level(&self, entry: &mut Entry, level: Level, id: Option<String>) {
        entry.take_name(&level.draft().name);
        let best = id.and_then(|id| self.progress.best(&id, level.puzzle()));
        entry.best = best.map(|best| best.score.ticks);
        self.draw(entry, &level);
        entry.content = Content::Level(level.into());
    }

    fn describe_pack(&self, entry: &mut Entry, pack: Result<Pack, pack::Error>, at: Option<&Path>) {
        let pack = match pack {
            Ok(pack) => pack,
            Err(pack::Error::Empty(_)) => {
                return entry.content = Content::Unopened("A pack with no levels yet".into());
            }
            Err(error) => return entry.content = Content::Unopened(pack_error(&error)),
        };
        let scope = at.map_or_else(
            || PackScope::named(&pack.name),
            |it| self.store.scope_of(it),
        );
        let ids = self.progress.ids_in(&pack, &scope);
        let won = ids.iter().filter(|id| self.progress.ever_won(id)).count();
        let mut words = format!("A pack of {} · {won} won", counted(ids.len(), "level"));
        if !pack.broken.is_empty() {
            words += &format!(" · {} left out", counted(pack.broken.len(), "broken file"));
        }
        entry.take_name(&pack.name);
        self.draw(entry, &pack.levels()[0].level);
        entry.content = Content::Pack(words);
    }

    fn draw(&self, entry: &mut Entry, level: &Level) {
        // What comes from elsewhere may be a friend's puzzle, which its warm picture would spoil.
        let is_own = match &entry.place {
            Place::Recent(_) | Place::Received(_) => false,
            Place::InPack(slot) => self.store.is_own(&slot.path),
            Place::Draft(..) | Place::Downloaded(..) | Place::Discarded(_) | Place::Own(_) => true,
        };
        let UVec2 { x, y } = THUMBNAIL;
        entry.thumbnail = Some(thumbnail(level, is_own, self.palette, x, y));
    }
}

fn section(place: &Place) -> String {
    match place {
        Place::Draft(..) => "Unsaved drafts".into(),
        Place::Discarded(_) => "Discarded drafts".into(),
        Place::Own(path) if path.is_dir() => "Your packs".into(),
        Place::Own(_) | Place::Downloaded(..) => "Your levels".into(),
        Place::Recent(_) => "Recent files".into(),
        Place::Received(_) => "Pasted and opened".into(),
        Place::InPack(slot) => match slot.path.parent().filter(|&it| it != slot.root) {
            Some(chapter) => Some(arranging::heading(chapter).name)
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| names::chapter_title(&folder::name(chapter))),
            None => "Levels".into(),
        },
    }
}

fn is_side_room(file: &Path) -> bool {
    let heading = file.parent().map(arranging::heading).unwrap_or_default();
    (heading.side_rooms.iter()).any(|id| id == names::id(&folder::name(file)))
}

impl Entry {
    fn take_name(&mut self, name: &str) {
        if !name.is_empty() {
            name.clone_into(&mut self.name);
        }
    }

    pub fn level(&self) -> Option<&Level> {
        match &self.content {
            Content::Level(level) => Some(level),
            _ => None,
        }
    }

    /// The line under its name.
    pub fn detail(&self) -> String {
        let level = match &self.content {
            Content::Level(level) => level,
            Content::Pack(words)
            | Content::Unplayable(words)
            | Content::Unreadable(words)
            | Content::Unopened(words) => return words.clone(),
        };
        let (puzzle, size) = (level.puzzle(), level.puzzle().board().size());
        let pieces = counted(puzzle.offered().count(), puzzle.piece_name());
        let par = match level.par() {
            Some(par) => format!("par {}", par.ticks),
            None if level.is_par_pending() => "finding its par…".into(),
            None => "no par".into(),
        };
        let won = self.best.map(|tick| format!(" · won at tick {tick}"));
        let (rows, cols, won) = (size.rows, size.cols, won.unwrap_or_default());
        format!("{rows} × {cols} · {pieces} · {par}{won}")
    }
}
