//! The room that the player is looking at, and the walk along the house to its wing.

use std::ops::Range;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use crate::game::core::{Motion, Screen, Step, Viewport, reset};
use crate::game::input::Pointing;
use crate::game::screens::menus::level_stars::{self, LevelStars};
use crate::game::screens::menus::progression::play_level;
use crate::game::shared::open_pack::{OpenPack, PackLevel};
use crate::pack::Pack;

/// How quickly the walk closes on its wing: the rate of an exponential, for each second.
const PACE: f32 = 11.0;
/// The most rooms in a wing. With the door they fill two storeys of a wide window, and six of a phone.
const MOST_ROOMS: usize = 17;

pub(super) fn plugin(app: &mut App) {
    let systems = (arrive, follow_pointer, walk).chain();
    let systems = systems.run_if(in_state(Screen::Levels));
    app.init_resource::<Looking>();
    app.add_systems(OnEnter(Screen::Levels), reset::<Looking>);
    app.add_systems(
        Update,
        systems.after(level_stars::refresh).in_set(Step::Advance),
    );
}

#[derive(Resource, Default)]
pub struct Looking {
    /// The index of a level of the pack.
    pub room: usize,
    /// The wing in the middle of the window, which is between two during a walk.
    pub standing: f32,
    pub wings: Vec<Wing>,
    /// The pack that all of that is in.
    pack: Option<OpenPack>,
}

/// A chapter, or an even share of a long one.
pub struct Wing {
    pub chapter: usize,
    pub rooms: Range<usize>,
}

impl Looking {
    /// The index of the wing with the room in it.
    pub fn wing(&self) -> usize {
        self.wings.partition_point(|it| it.rooms.end <= self.room)
    }
}

/// The window of the level with this index.
#[derive(Component)]
pub struct RoomWindow(pub usize);

/// Goes to the room to win or, if the pack's files have changed, to where the same room now is.
fn arrive(level_stars: Res<LevelStars>, mut looking: ResMut<Looking>) {
    let pack = &level_stars.pack;
    if looking.pack.as_ref() == Some(pack) {
        return;
    }
    let old = looking.pack.replace(pack.clone());
    let same = old.and_then(|old| pack.follow(&old.levels()[looking.room]));
    (looking.room, looking.wings) = (same.unwrap_or(level_stars.current), wings(pack));
    looking.standing = looking.wing() as f32;
}

fn wings(pack: &Pack) -> Vec<Wing> {
    let chapters = pack.chapters().iter().enumerate();
    let shares = chapters.flat_map(|(chapter, it)| {
        let (start, count) = (it.levels.start, it.levels.len());
        let shares = count.div_ceil(MOST_ROOMS);
        let edge = move |share| start + share * count / shares;
        (0..shares).map(move |share| Wing {
            chapter,
            rooms: edge(share)..edge(share + 1),
        })
    });
    shares.collect()
}

/// Turns to a wing, if there is one, and to its first room that is not won.
pub fn turn_to(In(wing): In<usize>, mut looking: ResMut<Looking>, level_stars: Res<LevelStars>) {
    if let Some(Wing { rooms, .. }) = looking.wings.get(wing) {
        let to_win = rooms.clone().find(|&it| !level_stars[it].won);
        looking.room = to_win.unwrap_or(rooms.start);
    }
}

/// Turns this many wings on.
pub fn turn_by(In(by): In<isize>, looking: ResMut<Looking>, level_stars: Res<LevelStars>) {
    let wing = looking.wing().wrapping_add_signed(by);
    turn_to(In(wing), looking, level_stars);
}

/// Plays a room. A finger cannot hover, so its first tap only looks in.
pub fn knock(
    In(room): In<PackLevel>,
    mut commands: Commands,
    mut looking: ResMut<Looking>,
    viewport: Res<Viewport>,
) {
    if std::mem::replace(&mut looking.room, room.index) == room.index || !viewport.by_finger {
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
            && looking.wings[looking.wing()].rooms.contains(&room)
        {
            looking.room = room;
        }
    }
}

fn walk(mut looking: ResMut<Looking>, mut motion: ResMut<Motion>) {
    let goal = looking.wing() as f32;
    if motion.reduced || (looking.standing - goal).abs() < 0.002 {
        looking.standing = goal;
    } else {
        looking.standing.smooth_nudge(&goal, PACE, motion.delta);
        motion.keep_awake();
    }
}
