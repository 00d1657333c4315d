//! Warm air, streaming along each heater's real cone.

use std::f32::consts::PI;

use bevy::math::Vec2;

use super::Layer;
use super::sketch::Sketch;
use crate::picture::Sprite;
use crate::picture::colour::{Rgb, Wash};
use crate::picture::geometry::{ahead, centre};
use crate::rules::{Gust, Heater, Power};

/// Past this many wisps the air is only noise.
const MOST_WISPS: usize = 900;
const CELLS_A_SECOND: f32 = 1.7;
const WARM_AIR: Rgb = Rgb::hex(0xffedcc);

pub(super) fn draw(sketch: &mut Sketch) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    if !sketch.warmth.activity.wind {
        return;
    }
    let (near, most) = (lens.sight.inflate(1.0), sketch.items.len() + MOST_WISPS);
    // The player's own heaters come first, so that theirs is never the air left out.
    let heaters = |fixed| {
        let near = lens.near(&plan.heaters, Power::MAX.get().into());
        near.filter(move |(_, shown)| shown.fixed == fixed)
    };
    for (_, shown) in heaters(false).chain(heaters(true)) {
        let cone = shown.cone.get_or_init(|| shown.heater.cone(&plan.openings));
        for gust in cone.iter().filter(|gust| near.contains(centre(gust.pos))) {
            draw_wisp(sketch, shown.heater, gust);
        }
        if sketch.items.len() > most {
            return;
        }
    }
}

/// One wisp on its way into the gust's cell: sideways first, then forward, as the wind goes.
fn draw_wisp(sketch: &mut Sketch, heater: Heater, gust: &Gust) {
    let (forward, end) = (ahead(heater.facing), centre(gust.pos));
    let scatter = end.dot(Vec2::new(0.618, 0.414)) + centre(heater.pos).dot(Vec2::new(0.27, 0.73));
    let scatter = scatter.fract();
    let t = (sketch.warmth.clock * CELLS_A_SECOND + scatter).fract();
    let (start, bend) = (centre(gust.from), end - forward);
    // This curve stays inside the three cells of the path, so it never crosses a wall.
    let (at, heading) = if start == bend {
        (start.lerp(end, t), forward)
    } else {
        let (early, late) = (start.lerp(bend, t), bend.lerp(end, t));
        (early.lerp(late, t), late - early)
    };
    let lane = heading.perp().normalize_or_zero() * (scatter - 0.5) * 0.16;
    let strength = (0.16 + 0.055 * gust.gain as f32) * (t * PI).sin();
    let wisp = sketch.put(Sprite::Streak, at + lane, 0.44, Layer::Air);
    wisp.turn(heading.to_angle()).tint(Wash(WARM_AIR, strength));
}
