//! The page of entries on show, read in the background.

use std::path::PathBuf;

use bevy::prelude::*;

use super::bookmark::Bookmark;
use super::entry::{Content, Reader, THUMBNAIL};
use super::shelf::Shelf;
use crate::game::core::{
    Background, Home, Motion, Preferences, Record, Screen, Step, Waker, remove, reset,
};
use crate::game::ui::rgba_image;
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    let restock = (restock, find_pars)
        .chain()
        .run_if(resource_exists::<Workshop>);
    app.add_systems(OnEnter(Screen::Workshop), reset::<Workshop>);
    app.add_systems(OnExit(Screen::Workshop), remove::<Workshop>);
    app.add_systems(Update, restock.in_set(Step::Advance));
}

#[derive(Resource, Default)]
pub struct Workshop {
    pub shelf: Option<Shelf>,
    /// One for each entry.
    pub thumbnails: Vec<Option<Handle<Image>>>,
    /// The file that was last moved, and the index of the neighbour that it passed. The keyboard
    /// goes with it.
    pub moved: Option<(PathBuf, usize)>,
    /// The file whose page is to be read next.
    sought: Option<PathBuf>,
    is_stale: bool,
    reading: Option<Background<Shelf>>,
    /// The replay of a large level's solution.
    finding_par: Option<Background<Level>>,
}

impl Workshop {
    /// Has the page on show read again.
    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// Has the page with `file` on it read.
    pub fn turn_to(&mut self, file: PathBuf) {
        (self.is_stale, self.sought) = (true, Some(file));
    }

    /// Whether the files are as the page shows them, as far as is known.
    pub fn is_up_to_date(&self) -> bool {
        !self.is_stale && self.reading.is_none()
    }
}

fn restock(
    mut workshop: ResMut<Workshop>,
    mut bookmark: ResMut<Bookmark>,
    mut images: ResMut<Assets<Image>>,
    mut focusing: MessageReader<bevy::window::WindowFocused>,
    home: Res<Home>,
    record: Res<Record>,
    preferences: Res<Preferences>,
    waker: Res<Waker>,
) {
    // Whoever comes back from another window may have changed a file there.
    let is_back = focusing.read().any(|window| window.focused) || workshop.is_added();
    if std::mem::take(&mut workshop.is_stale) || is_back || bookmark.is_changed() {
        let reader = Reader {
            store: home.0.clone(),
            progress: record.0.clone(),
            palette: preferences.palette(),
        };
        let read = Shelf::read(reader, bookmark.clone(), workshop.sought.take());
        workshop.reading = Some(Background::steps(&waker, read));
    }
    if let Some(mut shelf) = workshop.reading.as_mut().and_then(Background::poll) {
        let pixels = shelf.entries.iter_mut().map(|entry| entry.thumbnail.take());
        let upload = |pixels: Option<_>| Some(images.add(rgba_image(THUMBNAIL, pixels?)));
        workshop.thumbnails = pixels.map(upload).collect();
        *bookmark.bypass_change_detection() = shelf.at.clone();
        (workshop.shelf, workshop.reading, workshop.finding_par) = (Some(shelf), None, None);
    }
}

/// Finds the pars that the shelf was shown without, one after another.
fn find_pars(workshop: ResMut<Workshop>, waker: Res<Waker>, mut motion: ResMut<Motion>) {
    let Workshop {
        shelf, finding_par, ..
    } = workshop.into_inner();
    let mut entries = shelf.iter_mut().flat_map(|shelf| &mut shelf.entries);
    let Some(level) = entries.find_map(|entry| match &mut entry.content {
        Content::Level(level) if level.is_par_pending() => Some(&mut **level),
        _ => None,
    }) else {
        return;
    };
    let start = || Background::steps(&waker, level.clone().find_par());
    if let Some(found) = finding_par.get_or_insert_with(start).poll() {
        (*level, *finding_par) = (found, None);
        motion.keep_awake();
    }
}
