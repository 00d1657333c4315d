//! A list that a finger has flicked goes on, and slows.

use bevy::prelude::*;

use super::areas::Areas;
use super::pointer::Pointing;
use crate::game::core::Motion;

/// How quickly a flick dies away, as the rate of an exponential, and the speed at which it stops.
const FRICTION: f32 = 4.0;
const SLOWEST: f32 = 30.0;
/// A finger that rests for this many seconds before it lifts has flicked nothing.
const LONGEST_REST: f32 = 0.12;

/// An area that a finger has moved, and may have flicked.
#[derive(Resource, Default)]
pub(super) struct Glide(Option<Flick>);

struct Flick {
    area: Entity,
    /// In physical pixels a second.
    speed: f32,
    /// The seconds for which the finger has been still since.
    rested: f32,
}

impl Glide {
    /// Notes that a finger has moved `area` by this many physical pixels in this many seconds.
    pub(super) fn push(&mut self, area: Entity, by: f32, seconds: f32) {
        // A frame that follows a sleep stands for no time.
        let (speed, rested) = (by / seconds.max(1.0 / 120.0), 0.0);
        self.0 = Some(Flick {
            area,
            speed,
            rested,
        });
    }

    pub(super) fn stop(&mut self) {
        self.0 = None;
    }
}

pub(super) fn glide(
    mut glide: ResMut<Glide>,
    mut areas: Areas,
    mut motion: ResMut<Motion>,
    pointing: Res<Pointing>,
) {
    let Some(flick) = &mut glide.0 else { return };
    motion.keep_awake();
    let goes_on = if pointing.is_down {
        flick.rested += motion.delta;
        flick.rested < LONGEST_REST
    } else {
        flick.speed *= (-FRICTION * motion.delta).exp();
        flick.speed.abs() > SLOWEST
            && areas
                .scroll(flick.area, flick.speed * motion.delta)
                .is_some()
    };
    if !goes_on {
        glide.stop();
    }
}
