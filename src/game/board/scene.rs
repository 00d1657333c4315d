//! This frame's scene, from the room's entities, the view and what the screen points out.

use bevy::prelude::*;

use super::entities::{self, Standing};
use super::{Heat, Room, View};
use crate::game::core::{Motion, Preferences, Step};
use crate::picture::scene::{self, Animation, DrawList};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>().init_resource::<Celebration>();
    app.init_resource::<Drawing>();
    let compose = compose.after(entities::read_heat);
    app.add_systems(Update, compose.in_set(Step::Paint));
}

/// Something pointed out on the board.
pub type Mark = scene::Mark<Color>;

/// This frame's marks. Screens add theirs in [`Step::Show`].
#[derive(Resource, Default)]
pub struct Marks(Vec<Mark>);

impl Marks {
    pub fn add(&mut self, mark: Mark) {
        self.0.push(mark);
    }
}

/// Sets off the burst of sparks after a win.
#[derive(Resource, Default)]
pub struct Celebration {
    is_due: bool,
}

impl Celebration {
    pub fn begin(&mut self) {
        self.is_due = true;
    }
}

/// What the tilemap and the pool are to draw.
#[derive(Resource, Default)]
pub(super) struct Drawing(pub DrawList);

fn compose(
    mut drawing: ResMut<Drawing>,
    mut animation: Local<Animation>,
    mut marks: ResMut<Marks>,
    mut celebration: ResMut<Celebration>,
    mut motion: ResMut<Motion>,
    standing: Res<Standing>,
    room: Res<Room>,
    heat: Res<Heat>,
    view: Res<View>,
    preferences: Res<Preferences>,
) {
    if room.is_changed() {
        *animation = default();
    }
    if std::mem::take(&mut celebration.is_due) {
        animation.celebrate();
    }
    if motion.reduced {
        *animation = default();
    } else if animation.advance(motion.delta) {
        motion.keep_awake();
    }
    let mut lens = view.lens(preferences.palette(), room.scale);
    lens.numbers = preferences.numbers;
    let marks = std::mem::take(&mut marks.0);
    let animation = (!motion.reduced).then_some(&mut *animation);
    drawing.0 = scene::compose(&standing.plan, &heat, lens, marks, animation);
    if view.cell <= 0.0 {
        drawing.0.items.clear();
    }
}
