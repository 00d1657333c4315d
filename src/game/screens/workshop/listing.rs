//! The page of entries on show, read in the background.

use bevy::prelude::*;

use super::shelf::{Part, Shelf, THUMBNAIL};
use crate::game::core::{
    Background, Home, Motion, Preferences, Screen, Step, Waker, remove, reset,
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
    /// The page to read next.
    pub wanted: Option<usize>,
    reading: Option<Background<Shelf>>,
    /// The replay of a large level's solution.
    finding_par: Option<Background<Level>>,
    pub part: Part,
}

impl Workshop {
    /// Has the page on show read again.
    pub fn refresh(&mut self) {
        self.wanted = self.shelf.as_ref().map(|shelf| shelf.page);
    }
}

fn restock(
    mut workshop: ResMut<Workshop>,
    mut images: ResMut<Assets<Image>>,
    mut focusing: MessageReader<bevy::window::WindowFocused>,
    home: Res<Home>,
    preferences: Res<Preferences>,
    waker: Res<Waker>,
) {
    // Whoever comes back from another window may have changed a file there.
    let is_stale = focusing.read().any(|window| window.focused) || workshop.is_added();
    let again = is_stale.then(|| workshop.shelf.as_ref().map_or(0, |shelf| shelf.page));
    if let Some(page) = workshop.wanted.take().or(again) {
        let (store, part, palette) = (home.0.clone(), workshop.part, preferences.palette());
        let read = Shelf::read(store, part, page, palette);
        workshop.reading = Some(Background::steps(&waker, read));
    }
    if let Some(mut shelf) = workshop.reading.as_mut().and_then(Background::poll) {
        let pixels = shelf.entries.iter_mut().map(|entry| entry.thumbnail.take());
        let upload = |pixels: Option<_>| Some(images.add(rgba_image(THUMBNAIL, pixels?)));
        workshop.thumbnails = pixels.map(upload).collect();
        if shelf.discarded == 0 {
            workshop.part = Part::Kept;
        }
        (workshop.shelf, workshop.reading, workshop.finding_par) = (Some(shelf), None, None);
    }
}

/// Finds the pars that the shelf was shown without, one after another.
fn find_pars(workshop: ResMut<Workshop>, waker: Res<Waker>, mut motion: ResMut<Motion>) {
    let Workshop {
        shelf, finding_par, ..
    } = workshop.into_inner();
    let entries = shelf.iter_mut().flat_map(|shelf| &mut shelf.entries);
    let mut levels = entries.filter_map(|entry| entry.level.as_mut().ok());
    let Some(level) = levels.find(|level| level.is_par_pending()) else {
        return;
    };
    let start = || Background::steps(&waker, level.clone().find_par());
    if let Some(found) = finding_par.get_or_insert_with(start).poll() {
        (*level, *finding_par) = (found, None);
        motion.keep_awake();
    }
}
