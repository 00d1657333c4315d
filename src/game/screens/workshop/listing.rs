//! The page of entries on show, read in the background.

use bevy::prelude::*;

use super::shelf::{Shelf, THUMBNAIL};
use crate::game::core::{Background, Home, Preferences, Screen, Step, Waker, remove, reset};
use crate::game::ui::rgba_image;

pub(super) fn plugin(app: &mut App) {
    let restock = restock.run_if(resource_exists::<Workshop>);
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
    /// The draft whose Discard has been pressed once.
    pub doomed: Option<usize>,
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
        let (store, palette) = (home.0.clone(), preferences.palette());
        let read = move || Shelf::read(&store, page, palette);
        workshop.reading = Some(Background::once(&waker, read));
    }
    if let Some(mut shelf) = workshop.reading.as_mut().and_then(Background::poll) {
        let pixels = shelf.entries.iter_mut().map(|entry| entry.thumbnail.take());
        let upload = |pixels: Option<_>| Some(images.add(rgba_image(THUMBNAIL, pixels?)));
        workshop.thumbnails = pixels.map(upload).collect();
        (workshop.shelf, workshop.reading, workshop.doomed) = (Some(shelf), None, None);
    }
}
