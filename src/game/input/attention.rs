//! Whether anyone is there to see what moves only for show.

use bevy::prelude::*;

use super::queue::Inputs;
use crate::game::core::{Motion, Step};

/// After this many seconds with no input, the player is taken to have left.
const PATIENCE: f32 = 60.0;
/// Snow and the like rest sooner, so that a screen left open costs nothing.
const AMBIENCE: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>();
    app.add_systems(Update, follow.in_set(Step::Steer));
}

#[derive(Resource, Default)]
pub struct Attention {
    seconds_idle: f32,
    wants_motion: bool,
}

impl Attention {
    /// The window has the focus, was used within a minute, and motion is not reduced.
    pub fn wants_motion(&self) -> bool {
        self.wants_motion
    }

    /// The same, but used within ten seconds.
    pub fn wants_ambience(&self) -> bool {
        self.wants_motion && self.seconds_idle < AMBIENCE
    }
}

fn follow(
    mut attention: ResMut<Attention>,
    inputs: Res<Inputs>,
    motion: Res<Motion>,
    window: Single<&Window>,
) {
    if inputs.is_idle() && window.focused {
        attention.seconds_idle += motion.delta;
    } else {
        attention.seconds_idle = 0.0;
    }
    attention.wants_motion = window.focused && !motion.reduced && attention.seconds_idle < PATIENCE;
}
