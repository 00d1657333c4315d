//! Which list the workshop shows. A pack's is still there after a visit to the editor or the map.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::game::core::{Asked, Home, Modal, Screen, Shortcut, Step, on, reset};
use crate::game::shared::open_pack::OpenPack;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>();
    app.add_systems(OnEnter(Screen::Title), reset::<Bookmark>);
    app.add_systems(OnExit(Screen::Workshop), keep_only_a_pack);
    app.add_systems(OnEnter(Screen::Levels), follow_map);
    let back = (in_state(Screen::Workshop).and_then(on(Shortcut::Back)))
        .and_then(resource_equals(Modal(false)));
    app.add_systems(Update, leave_pack.run_if(back).in_set(Step::Steer));
}

/// Which entries are listed.
#[derive(Clone, Default, PartialEq)]
pub enum Part {
    #[default]
    Kept,
    Discarded,
    /// The levels of the pack in this folder.
    Pack(PathBuf),
}

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Bookmark {
    pub part: Part,
    pub page: usize,
}

impl Part {
    pub fn pack(&self) -> Option<&Path> {
        match self {
            Self::Pack(folder) => Some(folder),
            Self::Kept | Self::Discarded => None,
        }
    }
}

impl From<Part> for Bookmark {
    fn from(part: Part) -> Self {
        Self { part, page: 0 }
    }
}

fn keep_only_a_pack(mut bookmark: ResMut<Bookmark>) {
    if bookmark.part.pack().is_none() {
        *bookmark = default();
    }
}

/// Back from a folder's map leads to that folder's levels.
fn follow_map(pack: Res<OpenPack>, mut bookmark: ResMut<Bookmark>) {
    if bookmark.part.pack() != pack.folder() {
        *bookmark = (pack.folder().map_or(Part::Kept, |it| Part::Pack(it.into()))).into();
    }
}

/// Back leaves a pack before it leaves the workshop, and new levels then no longer go into it.
fn leave_pack(mut asked: ResMut<Asked>, mut bookmark: ResMut<Bookmark>, home: Res<Home>) {
    if let Some(folder) = bookmark.part.pack() {
        home.forget_folder(folder);
        (*bookmark, asked.0) = (default(), None);
    }
}
