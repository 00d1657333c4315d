//! This frame's scene, from the room's entities, the view and what the screen points out.

use bevy::prelude::*;

use super::entities::{self, Standing};
use super::{Heat, Room, View};
use crate::game::core::{Motion, Preferences, Screen, Step};
use crate::game::input::Attention;
use crate::picture::scene::{self, Animation, DrawList, Item, Lens, Staging};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>().init_resource::<Celebration>();
    app.init_resource::<Setting>().init_resource::<Drawing>();
    app.init_resource::<Animated>();
    let compose = (animate, compose).chain().after(entities::read_heat);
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

/// The scene's memory, and how the room that it remembers was staged.
#[derive(Resource, Default)]
struct Animated {
    animation: Animation,
    staging: Staging,
}

/// The night and the house, which change only with the plan and the view.
#[derive(Resource, Default)]
pub struct Setting(pub Vec<Item>);

/// The floor, and all else that may change in any frame.
#[derive(Resource, Default)]
pub struct Drawing(pub DrawList);

/// Snow falls and characters fidget while the player is there, or while a run is playing.
fn animate(
    mut animated: ResMut<Animated>,
    mut celebration: ResMut<Celebration>,
    motion: Res<Motion>,
    attention: Res<Attention>,
    room: Res<Room>,
    heat: Res<Heat>,
    view: Res<View>,
    standing: Res<Standing>,
) {
    let Animated { animation, staging } = &mut *animated;
    let before = std::mem::replace(staging, standing.plan.staging());
    if room.is_changed() || before != *staging {
        animation.forget_room();
    }
    if std::mem::take(&mut celebration.is_due) {
        animation.celebrate();
    }
    animation.advance(motion.delta, attention.wants_ambience() || heat.lag > 0.0);
    if motion.reduced || view.cell <= 0.0 {
        *animation = default();
    }
}

fn compose(
    (mut setting, mut drawing): (ResMut<Setting>, ResMut<Drawing>),
    mut animated: ResMut<Animated>,
    mut marks: ResMut<Marks>,
    mut motion: ResMut<Motion>,
    mut standing: ResMut<Standing>,
    attention: Res<Attention>,
    room: Res<Room>,
    heat: Res<Heat>,
    view: Res<View>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
) {
    let marks = std::mem::take(&mut marks.0);
    if view.cell <= 0.0 {
        (*setting, *drawing) = default();
        return;
    }
    let lens = Lens {
        top: heat.top(&room),
        numbers: preferences.numbers && *screen != Screen::Title,
        letters: *screen == Screen::Editor,
        ..view.lens(preferences.palette(), room.scale)
    };
    if standing.is_changed() || view.is_changed() {
        setting.0 = scene::night(&standing.plan, lens);
        setting.0.extend(scene::house(&standing.plan, lens));
    }
    let plan = &mut standing.bypass_change_detection().plan;
    plan.switch(heat.on);
    let animation = &mut animated.animation;
    let moving = (!motion.reduced).then_some(&mut *animation);
    drawing.0 = scene::compose(plan, &heat, lens, marks, moving);
    if animation.is_busy() {
        motion.keep_awake();
    } else if animation.is_lively() || attention.wants_ambience() {
        motion.keep_drifting();
    }
}
