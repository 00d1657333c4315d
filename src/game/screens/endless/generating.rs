//! The wait while a level is made, which closing its dialog calls off.

use bevy::prelude::*;

use super::choice::Choice;
use crate::game::core::{
    Background, Overlay, Overlays, Record, Shortcut, Slice, Step, Waker, on, remove,
};
use crate::game::input::Bindings;
use crate::game::screens::play;
use crate::game::screens::play::{Origin, Session};
use crate::game::ui::widgets::{Tone, dialog, key_button, panel};
use crate::game::ui::{AddView, Element, Layer, text, theme};
use crate::level::Level;
use crate::solver::{Generator, Job, Work};

/// Each report wakes the game for a frame, so there is one only after this many slices.
const SLICES_A_REPORT: u32 = 100;

pub(super) fn plugin(app: &mut App) {
    let go_on = go_on.run_if(on(Shortcut::Next).and_then(resource_exists::<Session>));
    let making = resource_exists::<Making>;
    app.add_systems(OnEnter(Overlay::Generating), start);
    app.add_systems(OnExit(Overlay::Generating), remove::<Making>);
    app.add_systems(Update, go_on.in_set(Step::Act));
    app.add_systems(Update, collect.run_if(making).in_set(Step::Advance));
    app.add_view(Layer::Dialog, making, view);
}

enum Report {
    RoomsTried(u64),
    Made(Box<Level>),
}

#[derive(Resource)]
struct Making {
    work: Background<Report>,
    rooms_tried: u64,
}

fn go_on(
    session: Res<Session>,
    record: Res<Record>,
    mut choice: ResMut<Choice>,
    mut overlays: ResMut<Overlays>,
) {
    if let (&Origin::Endless(difficulty, sorts, seed), Some(_)) = (&session.origin, session.best) {
        *choice = Choice {
            difficulty,
            sorts,
            seed,
        }
        .onwards(&record);
        overlays.open(Overlay::Generating);
    }
}

fn start(
    mut commands: Commands,
    choice: Res<Choice>,
    waker: Res<Waker>,
    mut record: ResMut<Record>,
) {
    let Choice {
        difficulty,
        sorts,
        seed,
    } = *choice;
    record.set_last_seed(difficulty, seed);
    record.set_last_sorts(sorts);
    let mut generator = Generator::with_pieces(seed, difficulty, sorts);
    let mut slices = 0;
    let work = Background::start(&waker, move || {
        slices = (slices + 1) % SLICES_A_REPORT;
        match generator.step(Work::SLICE) {
            Some(level) => Slice::Done(Report::Made(Box::new(level))),
            None if slices == 1 => Slice::Partial(Report::RoomsTried(generator.rooms())),
            None => Slice::Working,
        }
    });
    commands.insert_resource(Making {
        work,
        rooms_tried: 0,
    });
}

fn collect(mut commands: Commands, mut making: ResMut<Making>, choice: Res<Choice>) {
    match making.work.poll() {
        Some(Report::RoomsTried(rooms)) => making.rooms_tried = rooms,
        Some(Report::Made(level)) => commands.queue(play::open(*level, choice.origin())),
        None => {}
    }
}

fn view(making: Res<Making>, choice: Res<Choice>, keys: Res<Bindings>) -> Element {
    let name = format!("Seed {}, {}", choice.seed, choice.difficulty);
    let about = "Drawing rooms until one is a real puzzle,\nand proving its par.";
    let tried = format!("Rooms tried: {}", making.rooms_tried);
    dialog(panel().width(420.0).pad(28.0, 24.0).gap(14.0).children([
        text(name, 22.0).bold().centred(),
        text(about, theme::BODY).muted().centred(),
        text(tried, theme::BODY).ink(theme::ACCENT).centred(),
        key_button("Cancel", Shortcut::Back, Tone::Plain, &keys).autofocus(),
    ]))
}
