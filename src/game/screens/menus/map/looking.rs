//! The room that the player is looking at, and the walk along the house to its wing.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use crate::campaign::Campaign;
use crate::game::core::{Motion, Record, Screen, Step, Viewport};
use crate::game::input::Pointing;
use crate::game::screens::menus::level_stars::LevelStars;
use crate::game::screens::menus::progression::{self, play_level};

/// How quickly the walk closes on its wing: the rate of an exponential, for each second.
const PACE: f32 = 11.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_pointer, walk).run_if(in_state(Screen::Levels));
    app.init_resource::<Looking>();
    app.add_systems(OnEnter(Screen::Levels), enter);
    app.add_systems(Update, systems.in_set(Step::Advance));
}

#[derive(Resource, Default)]
pub struct Looking {
    /// The index of a level of the campaign.
    pub room: usize,
    /// The wing in the middle of the window, which is between two during a walk.
    pub standing: f32,
}

impl Looking {
    pub fn chapter(&self) -> usize {
        Campaign::built_in().levels()[self.room].chapter
    }
}

/// The window of the level with this index.
#[derive(Component)]
pub struct RoomWindow(pub usize);

fn enter(record: Res<Record>, mut looking: ResMut<Looking>) {
    looking.room = progression::current(&record);
    looking.standing = looking.chapter() as f32;
}

/// Turns to a chapter, if there is one, and to its first room that is not won.
pub fn turn_to(In(chapter): In<usize>, mut looking: ResMut<Looking>, level_stars: Res<LevelStars>) {
    if let Some(chapter) = Campaign::built_in().chapters().get(chapter) {
        let to_win = chapter.levels.clone().find(|&it| !level_stars[it].won);
        let room = to_win.or(chapter.levels.clone().next());
        looking.room = room.unwrap_or(looking.room);
    }
}

/// Turns this many chapters on.
pub fn turn_by(In(by): In<isize>, looking: ResMut<Looking>, level_stars: Res<LevelStars>) {
    let chapter = looking.chapter().wrapping_add_signed(by);
    turn_to(In(chapter), looking, level_stars);
}

/// Plays a room. A finger cannot hover, so its first tap only looks in.
pub fn knock(
    In(room): In<usize>,
    mut commands: Commands,
    mut looking: ResMut<Looking>,
    viewport: Res<Viewport>,
) {
    if std::mem::replace(&mut looking.room, room) == room || !viewport.by_finger {
        commands.queue(play_level(room));
    }
}

/// Looks in at whichever window the mouse or the focus has just come to.
fn follow_pointer(
    pointing: Res<Pointing>,
    focus: Res<InputFocus>,
    viewport: Res<Viewport>,
    windows: Query<&RoomWindow>,
    mut looking: ResMut<Looking>,
    mut before: Local<[Option<Entity>; 2]>,
) {
    let now = [focus.get(), pointing.over.filter(|_| !viewport.by_finger)];
    for (now, before) in now.into_iter().zip(std::mem::replace(&mut *before, now)) {
        if let Some(window) = now.filter(|_| now != before)
            && let Ok(&RoomWindow(room)) = windows.get(window)
            // The wing that has just been turned from keeps its windows until the frame ends.
            && Campaign::built_in().levels()[room].chapter == looking.chapter()
        {
            looking.room = room;
        }
    }
}

fn walk(mut looking: ResMut<Looking>, mut motion: ResMut<Motion>) {
    let goal = looking.chapter() as f32;
    if motion.reduced || (looking.standing - goal).abs() < 0.002 {
        looking.standing = goal;
    } else {
        looking.standing.smooth_nudge(&goal, PACE, motion.delta);
        motion.keep_awake();
    }
}
