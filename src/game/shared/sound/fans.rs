//! The heaters' fans: moving air over a motor's hum. It is made afresh for ever, so has no seam.

use std::f32::consts::TAU;

/// The air is noise with everything above this pitch rolled off, and the rumble below the other.
const AIR_HERTZ: f32 = 700.0;
const RUMBLE_HERTZ: f32 = 90.0;
/// C3, the root of the chimes' scale.
const MOTOR_HERTZ: f32 = 130.81;
const GUST_HERTZ: f32 = 0.37;

pub(super) struct Fans {
    noise: fastrand::Rng,
    air: [f32; 3],
    rumble: f32,
    /// How far through their cycles the motor and the gusts are, from 0 to 1.
    motor: f32,
    gust: f32,
}

impl Fans {
    pub(super) fn new() -> Self {
        Self {
            noise: fastrand::Rng::with_seed(1),
            air: [0.0; 3],
            rumble: 0.0,
            motor: 0.0,
            gust: 0.0,
        }
    }

    /// The sample `step` seconds after the last, with the blades at `speed`, from 0 to 1.
    pub(super) fn sample(&mut self, step: f32, speed: f32) -> f32 {
        let pitch = 0.6 + 0.4 * speed;
        let mut air = self.noise.f32() * 2.0 - 1.0;
        for filter in &mut self.air {
            *filter += (air - *filter) * TAU * AIR_HERTZ * pitch * step;
            air = *filter;
        }
        self.rumble += (air - self.rumble) * TAU * RUMBLE_HERTZ * step;
        self.motor = (self.motor + MOTOR_HERTZ * pitch * step).fract();
        self.gust = (self.gust + GUST_HERTZ * step).fract();
        let air = (air - self.rumble) * (0.36 + 0.04 * (TAU * self.gust).sin());
        let hum = 0.014 * (TAU * self.motor).sin() + 0.006 * (2.0 * TAU * self.motor).sin();
        (air + hum) * speed
    }
}
