//! Chance that is the same in every frame.

use bevy::math::{IVec2, Vec2};

use crate::rules::Pos;

/// A run of numbers that depends only on a place and a purpose.
pub(super) struct Scatter(fastrand::Rng);

impl Scatter {
    pub fn at(place: IVec2, purpose: u8) -> Self {
        let seed = (place.x as u64) << 36 ^ (place.y as u32 as u64) << 4 ^ u64::from(purpose);
        Self(fastrand::Rng::with_seed(
            seed.wrapping_mul(0x9e37_79b9_7f4a_7c15),
        ))
    }

    pub fn on(pos: Pos, purpose: u8) -> Self {
        Self::at(IVec2::new(pos.col.into(), pos.row.into()), purpose)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// Up to `reach` either way, along each axis.
    pub fn jitter(&mut self, reach: f32) -> Vec2 {
        Vec2::new(self.between(-reach, reach), self.between(-reach, reach))
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.0.u32(..count) == 0
    }
}
