//! The pack that the map shows, and the player's progress in it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::diagnostics::gist;
use crate::campaign::Campaign;
use crate::game::core::{Home, Record, Screen};
use crate::game::platform::files;
use crate::game::ui::Toast;
use crate::game::ui::widgets::{plainly, shortened};
use crate::level::Report;
use crate::pack::{self, Chapter, Entry, Pack, Visit, Way};
use crate::store::{PackScope, Progress};

pub(super) fn plugin(app: &mut App) {
    let campaign = OpenPack::new(
        Campaign::built_in().clone(),
        Provenance::BuiltIn,
        app.world(),
    );
    app.insert_resource(OwnPack(campaign.clone()))
        .insert_resource(campaign);
    let come_home = |own: Res<OwnPack>, mut open: ResMut<OpenPack>| *open = own.0.clone();
    app.add_systems(OnEnter(Screen::Title), come_home);
}

/// Where a pack came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// It is the campaign.
    BuiltIn,
    /// It takes the campaign's place, in a game that was exported.
    Exported,
    /// A folder, which it follows.
    Folder(PathBuf),
    /// A code, or files that a page was given.
    Sent,
}

/// A pack, with the IDs that its levels have in the saves. Clones are cheap.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Deref)]
pub struct OpenPack {
    #[deref]
    pack: Arc<Pack>,
    pub provenance: Provenance,
    /// The campaign has none: its IDs stand by themselves.
    scope: Option<PackScope>,
    ids: Arc<[String]>,
}

/// The pack that the title leads to.
#[derive(Resource, Deref)]
pub struct OwnPack(pub OpenPack);

/// One level of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackLevel {
    pub pack: OpenPack,
    pub index: usize,
}

impl OpenPack {
    pub fn new(pack: impl Into<Arc<Pack>>, provenance: Provenance, world: &World) -> Self {
        let pack = pack.into();
        let scope = match &provenance {
            Provenance::BuiltIn => None,
            Provenance::Exported | Provenance::Sent => Some(PackScope::named(&pack.name)),
            Provenance::Folder(path) => Some(world.resource::<Home>().scope_of(path)),
        };
        let ids = match &scope {
            Some(scope) => world.resource::<Record>().ids_in(&pack, scope).into(),
            None => pack.levels().iter().map(|it| it.id.clone()).collect(),
        };
        Self {
            pack,
            provenance,
            scope,
            ids,
        }
    }

    pub fn level(&self, index: usize) -> PackLevel {
        let pack = self.clone();
        PackLevel { pack, index }
    }

    /// The ID under which progress in the level at `index` is kept.
    pub fn id(&self, index: usize) -> &str {
        &self.ids[index]
    }

    pub fn folder(&self) -> Option<&Path> {
        match &self.provenance {
            Provenance::Folder(path) => Some(path),
            Provenance::BuiltIn | Provenance::Exported | Provenance::Sent => None,
        }
    }

    /// Whether it is the game's own, and not one from the workshop.
    pub fn is_own(&self) -> bool {
        matches!(self.provenance, Provenance::BuiltIn | Provenance::Exported)
    }

    pub fn way(&self, progress: &Progress) -> Way {
        self.pack.way(|index| match self.id(index) {
            id if progress.ever_won(id) => Visit::Won,
            id if progress.is_begun(id) => Visit::Begun,
            _ => Visit::Untried,
        })
    }

    /// The level that was played last.
    pub fn last_played(&self, progress: &Progress) -> Option<usize> {
        match self.scope {
            Some(_) => progress.latest_of(&self.ids),
            None => self.find(progress.last_level()?),
        }
    }

    /// The flag that says its ending has been shown.
    pub fn ending_flag(&self) -> String {
        const SEEN: &str = "ending";
        self.scope.as_ref().map_or(SEEN.into(), |it| it.id(SEEN))
    }
}

impl PackLevel {
    pub fn entry(&self) -> &Entry {
        &self.pack.levels()[self.index]
    }

    pub fn id(&self) -> &str {
        self.pack.id(self.index)
    }

    pub fn title(&self) -> String {
        self.pack.title(self.index)
    }

    pub fn chapter(&self) -> &Chapter {
        &self.pack.chapters()[self.entry().chapter]
    }

    /// Its file, if it has one whose name is text.
    pub fn file(&self) -> Option<PathBuf> {
        let path = &self.entry().path;
        let is_exact = !path.contains(char::REPLACEMENT_CHARACTER);
        Some(self.pack.folder().filter(|_| is_exact)?.join(path))
    }

    /// Notes that it is being played.
    pub fn note_visit(&self, progress: &mut Progress) {
        match self.pack.scope {
            Some(_) => progress.touch(self.id()),
            None => progress.set_last_level(self.id()),
        }
    }
}

/// A command that shows the map of `pack`, from any screen.
pub fn show_pack(pack: Pack, provenance: Provenance) -> impl FnOnce(&mut World) {
    move |world| {
        if let Provenance::Folder(path) = &provenance {
            world.resource::<Home>().remember_file(path);
        }
        if let Some(warning) = left_out(&pack) {
            world.resource_mut::<Toast>().warn(warning);
        }
        world.insert_resource(OpenPack::new(pack, provenance, world));
        (world.resource_mut::<NextState<Screen>>()).set(Screen::Levels);
    }
}

/// What to say of the files of `pack` that do not load, if there are any.
pub fn left_out(pack: &Pack) -> Option<String> {
    let first = pack.broken.first()?;
    let others = match pack.broken.len() - 1 {
        0 => String::new(),
        others => format!(", with {others} more"),
    };
    let (name, cause) = (file_name(first), shortened(&gist(first), 160));
    Some(format!("{name} is left out{others}: {cause}"))
}

/// Why there is no pack, on one line.
pub fn pack_error(error: &pack::Error) -> String {
    let words = match error {
        pack::Error::Broken(reports) => match &reports[..] {
            [first, _, ..] => format!("{error} ({}, {})", file_name(first), gist(first)),
            reports => reports.iter().map(gist).collect(),
        },
        error => plainly(error),
    };
    shortened(&words, 240)
}

/// The name of the file that `report` is on, fit to show.
pub fn file_name(report: &Report) -> String {
    shortened(&files::name(Path::new(report.origin())), 60)
}
