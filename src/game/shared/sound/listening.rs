//! The cues that no screen need give: a piece is lifted, a thermostat switches, a hold breaks.

use bevy::prelude::*;

use super::cue::Cue;
use crate::game::core::Step;
use crate::game::shared::drawing::Pen;
use crate::game::shared::playback::{Deed, Playback, Switching};

pub(super) fn plugin(app: &mut App) {
    let systems = (hear_lift, hear_run.run_if(resource_exists::<Playback>));
    app.add_systems(Update, systems.in_set(Step::Settle));
}

fn hear_lift(pen: Res<Pen>, mut was_lifted: Local<bool>, mut cues: MessageWriter<Cue>) {
    if !std::mem::replace(&mut *was_lifted, pen.lifted.is_some()) && *was_lifted {
        cues.write(Cue::Lift);
    }
}

/// A tick is heard when it is played or stepped into, and not when it is jumped to.
fn hear_run(playback: Res<Playback>, mut heard: Local<u32>, mut cues: MessageWriter<Cue>) {
    let tick = playback.now().tick;
    if std::mem::replace(&mut *heard, tick) + 1 != tick {
        return;
    }
    let (puzzle, frame) = (playback.puzzle(), playback.history().frame());
    let (before, now) = (frame.found(), frame.state());
    for switching in Switching::between(puzzle, tick, before.on, now.on) {
        cues.write(match switching.deed {
            Deed::OpensDoor | Deed::ShutsDoor => Cue::Door,
            Deed::CutsHeaters | Deed::FreesHeaters | Deed::Nothing(_) => Cue::Switch,
        });
    }
    if playback.has_goals() && now.held < before.held {
        cues.write(Cue::HoldBroken);
    }
}
