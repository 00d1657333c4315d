//! The screen of a designer's own levels.

mod shelf;
mod view;

use bevy::prelude::*;

use super::Purpose;
use crate::game::art::rgba_image;
use crate::game::background::{Background, Slice};
use crate::game::editor::{self, Source};
use crate::game::input::{Asked, Shortcut};
use crate::game::motion::{Motion, Waker};
use crate::game::profile::{Home, Preferences};
use crate::game::screen::{Screen, Step};
use crate::game::ui::{Layer, Modal, show};
use shelf::{Place, Shelf, THUMBNAIL};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        act.in_set(Step::Act),
        restock.in_set(Step::Advance),
        view::view.pipe(show(Layer::Screen)).in_set(Step::Show),
    );
    app.add_systems(
        Update,
        systems.distributive_run_if(resource_exists::<Workshop>),
    );
    app.add_systems(OnEnter(Screen::Workshop), |mut commands: Commands| {
        commands.insert_resource(Workshop {
            wanted: Some(0),
            ..default()
        })
    });
    app.add_systems(OnExit(Screen::Workshop), |mut commands: Commands| {
        commands.remove_resource::<Workshop>()
    });
}

#[derive(Resource, Default)]
struct Workshop {
    shelf: Option<Shelf>,
    /// One for each entry.
    thumbnails: Vec<Option<Handle<Image>>>,
    /// The page to read next.
    wanted: Option<usize>,
    reading: Option<Background<Shelf>>,
    /// The draft whose Discard has been pressed once.
    doomed: Option<usize>,
}

/// What a button asks for. The numbers are entries of the page on show.
#[derive(Clone, Copy)]
enum Request {
    New,
    Turn(usize),
    Play(usize),
    Edit(usize),
    Copy(usize),
    /// Discards a draft, or takes a recent file off the list.
    Remove(usize),
}

fn act(
    asked: Res<Asked>,
    mut commands: Commands,
    mut workshop: ResMut<Workshop>,
    mut screen: ResMut<NextState<Screen>>,
    home: Res<Home>,
    modal: Res<Modal>,
) {
    if asked.get() == Some(&Shortcut::Back) && !modal.0 {
        screen.set(Screen::Title);
    }
    let Some(&request) = asked.get::<Request>() else {
        return;
    };
    let doomed = workshop.doomed.take();
    let index = match request {
        Request::New => return commands.queue(editor::open(Some(Source::blank()))),
        Request::Turn(page) => return workshop.wanted = Some(page),
        Request::Play(at) | Request::Edit(at) | Request::Copy(at) | Request::Remove(at) => at,
    };
    let Some(shelf) = &workshop.shelf else { return };
    let Some(entry) = shelf.entries.get(index) else {
        return;
    };
    match (request, entry.place.clone()) {
        (Request::Copy(_), _) => {
            (entry.level.iter()).for_each(|it| commands.queue(super::copy(it)))
        }
        (Request::Remove(_), Place::Draft(..)) if doomed != Some(index) => {
            workshop.doomed = Some(index)
        }
        (Request::Remove(_), place) => {
            match place {
                Place::Draft(key, _) => home.discard_draft(&key),
                Place::Folder(path) | Place::Recent(path) => home.forget_file(&path),
            }
            workshop.wanted = Some(shelf.page);
        }
        (_, Place::Draft(key, stored)) => commands.queue(editor::resume(key, stored)),
        (Request::Play(_), Place::Folder(path) | Place::Recent(path)) => {
            commands.queue(super::open(path, Purpose::Play))
        }
        (_, Place::Folder(path) | Place::Recent(path)) => {
            commands.queue(super::open(path, Purpose::Edit))
        }
    }
}

fn restock(
    mut workshop: ResMut<Workshop>,
    mut images: ResMut<Assets<Image>>,
    mut motion: ResMut<Motion>,
    mut focusing: MessageReader<bevy::window::WindowFocused>,
    home: Res<Home>,
    preferences: Res<Preferences>,
    waker: Res<Waker>,
) {
    // Whoever comes back from another window may have changed a file there.
    let is_back = focusing.read().any(|window| window.focused);
    let again = workshop
        .shelf
        .as_ref()
        .filter(|_| is_back)
        .map(|it| it.page);
    if let Some(page) = workshop.wanted.take().or(again) {
        let (store, palette) = (home.0.clone(), preferences.palette());
        let read = move || Slice::Done(Shelf::read(&store, page, palette));
        workshop.reading = Some(Background::start(&waker, read));
    }
    if let Some(mut shelf) = workshop.reading.as_mut().and_then(Background::poll) {
        let pixels = shelf.entries.iter_mut().map(|entry| entry.thumbnail.take());
        let upload = |pixels: Option<_>| Some(images.add(rgba_image(THUMBNAIL, pixels?)));
        workshop.thumbnails = pixels.map(upload).collect();
        (workshop.shelf, workshop.reading, workshop.doomed) = (Some(shelf), None, None);
        motion.keep_awake();
    }
}
