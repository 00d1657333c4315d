//! The live room beside the main menu.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::game::board::{Pieces, Room};
use crate::game::core::{Modal, Motion, Screen, Step, remove};
use crate::game::input::Attention;
use crate::game::shared::playback::{Moment, Playback, Speed};
use crate::level::{self, Level};
use crate::picture::Scale;
use crate::rules::Degrees;

/// The room opens at this tick, so that it is warm even if it never moves.
const FIRST_TICK: u32 = 28;
/// The top of the colour scale, low enough for the warmest room to glow.
const HOTTEST: Degrees = 80;
/// How long the finished room is shown before it starts again.
const SECONDS_AT_THE_END: f32 = 3.0;

static ROOM: LazyLock<Level> = LazyLock::new(|| {
    let read = level::read(include_bytes!("title_demo.ron"), "title_demo.ron");
    read.expect("a test opens the title").level
});

pub(super) fn plugin(app: &mut App) {
    let keep_going = keep_going.run_if(in_state(Screen::Title));
    app.add_systems(OnEnter(Screen::Title), enter);
    app.add_systems(OnExit(Screen::Title), remove::<Playback>);
    app.add_systems(Update, keep_going.in_set(Step::Act));
}

fn enter(mut commands: Commands) {
    let mut playback = Playback::new(ROOM.puzzle(), Vec::new(), Speed::default().slower());
    playback.go_to(Moment::end_of(FIRST_TICK));
    commands.insert_resource(playback);
    commands.insert_resource(Room::of_draft(ROOM.draft(), Scale::new(HOTTEST)));
    commands.insert_resource(Pieces::default());
}

fn keep_going(
    mut playback: ResMut<Playback>,
    mut motion: ResMut<Motion>,
    mut seconds_ended: Local<f32>,
    attention: Res<Attention>,
    modal: Res<Modal>,
) {
    let wanted = attention.wants_motion() && !modal.0;
    if playback.history().reached() < FIRST_TICK {
        return;
    }
    if playback.ending().is_none() {
        *seconds_ended = 0.0;
        if playback.is_playing() != wanted {
            playback.toggle();
        }
    } else if wanted {
        motion.keep_awake();
        *seconds_ended += motion.delta;
        if *seconds_ended >= SECONDS_AT_THE_END {
            playback.toggle();
        }
    }
}
