//! What a scene remembers from frame to frame: goals changing their mood, and the sparks of a win.

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::math::Vec2;

use super::Layer;
use super::sketch::Sketch;
use crate::picture::colour::{ACCENT, GOOD, TEXT, Wash};
use crate::picture::geometry::centre;
use crate::picture::{Art, Mood, Sprite};
use crate::rules::Pos;

const REACTION_SECONDS: f32 = 0.45;
const CELEBRATION_SECONDS: f32 = 1.5;
const SPARKS: u8 = 14;
const MOST_BURSTS: usize = 24;

/// A picture's change from one mood to the next.
#[derive(Clone, Copy)]
pub(super) struct Reaction {
    pub from: Mood,
    to: Mood,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Default)]
pub struct Animation {
    reactions: HashMap<Pos, Reaction>,
    /// How far the burst of sparks has come, from 0 to 1.
    celebration: Option<f32>,
}

impl Animation {
    pub fn celebrate(&mut self) {
        self.celebration = Some(0.0);
    }

    /// Lets time pass, and says whether anything is still on its way.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let mut moving = self.celebration.is_some();
        let age = self
            .celebration
            .map(|age| age + seconds / CELEBRATION_SECONDS);
        self.celebration = age.filter(|&age| age < 1.0);
        for reaction in self.reactions.values_mut().filter(|it| it.progress < 1.0) {
            reaction.progress += seconds / REACTION_SECONDS;
            moving = true;
        }
        moving
    }

    /// Notes the mood of the goal on `pos`, and gives its change if one is under way.
    pub(super) fn reaction(&mut self, pos: Pos, mood: Mood) -> Option<Reaction> {
        let change = |from, progress| Reaction {
            from,
            to: mood,
            progress,
        };
        let reaction = self.reactions.entry(pos).or_insert(change(mood, 1.0));
        if reaction.to != mood {
            *reaction = change(reaction.to, 0.0);
        }
        Some(*reaction).filter(|reaction| reaction.progress < 1.0)
    }

    pub(super) fn draw_sparks(&mut self, sketch: &mut Sketch) {
        self.celebration
            .take_if(|_| sketch.warmth.forecast.is_some());
        let Some(age) = self.celebration else { return };
        let (spread, fade) = (1.0 - (1.0 - age).powi(3), 1.0 - age.powi(2));
        for &(pos, _) in sketch.lens.near(&sketch.plan.goals, 0.0).take(MOST_BURSTS) {
            let (middle, ring) = (centre(pos), Art::Arc(Art::ARC_STEPS));
            let halo = sketch.put(ring, middle, 0.6 + spread, Layer::Sparks);
            halo.tint(Wash(GOOD, 0.7 * (1.0 - spread)));
            let kinds = [(1.1, ACCENT), (0.7, TEXT), (0.9, GOOD)];
            for (spark, (reach, colour)) in (0..SPARKS).zip(kinds.into_iter().cycle()) {
                let angle = TAU * f32::from(spark) / f32::from(SPARKS) + middle.x;
                let flown = Vec2::from_angle(angle) * (0.25 + reach * spread);
                let at = middle + flown + Vec2::Y * 0.25 * age * age;
                let spark = sketch.put(Sprite::Spark, at, 0.2 * reach, Layer::Sparks);
                spark.turn(angle + 3.0 * age).tint(Wash(colour, fade));
            }
        }
    }
}
