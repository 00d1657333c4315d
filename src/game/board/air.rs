//! Warm air, streaming along each heater's real cone.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy::prelude::*;

use super::canvas::{Canvas, Depth, ahead};
use super::heat::Heat;
use super::heaters;
use super::heaters::Heaters;
use super::room::Room;
use super::view::View;
use crate::game::core::Motion;
use crate::game::ui::Art;
use crate::picture::Sprite;
use crate::rules::{Gust, Heater, Power};

/// Past this many wisps the air is only noise.
const MOST_WISPS: usize = 900;
const CELLS_A_SECOND: f32 = 1.7;
const WARM_AIR: Color = Color::srgb(1.0, 0.93, 0.8);

pub(super) fn paint(
    mut canvas: ResMut<Canvas>,
    mut cones: Local<HashMap<Heater, Vec<Gust>>>,
    room: Res<Room>,
    placed: Res<Heaters>,
    heat: Res<Heat>,
    view: Res<View>,
    motion: Res<Motion>,
) {
    if room.is_changed() || cones.len() > 4 * MOST_WISPS {
        cones.clear();
    }
    if !heat.activity.wind || motion.reduced {
        return;
    }
    let mut wisps = 0;
    for (heater, _) in heaters::in_sight(&room, &placed, &view, Power::MAX.get().into()) {
        let cone = cones
            .entry(heater)
            .or_insert_with(|| heater.cone(room.puzzle.openings()));
        let on_screen = |gust: &&Gust| {
            view.stage
                .inflate(view.cell)
                .contains(view.to_window(View::centre(gust.pos)))
        };
        for gust in cone.iter().filter(on_screen) {
            draw_wisp(&mut canvas, heater, gust, heat.clock);
            wisps += 1;
        }
        if wisps > MOST_WISPS {
            return;
        }
    }
}

/// One wisp on its way into the gust's cell: sideways first, then forward, as the wind goes.
fn draw_wisp(canvas: &mut Canvas, heater: Heater, gust: &Gust, clock: f32) {
    let (forward, end) = (ahead(heater.facing), View::centre(gust.pos));
    let scatter = (end.dot(Vec2::new(0.618, 0.414))
        + View::centre(heater.pos).dot(Vec2::new(0.27, 0.73)))
    .fract();
    let t = (clock * CELLS_A_SECOND + scatter).fract();
    let (start, bend) = (View::centre(gust.from), end - forward);
    // This curve stays inside the three cells of the path, so it never crosses a wall.
    let (at, heading) = if start == bend {
        (start.lerp(end, t), forward)
    } else {
        let (early, late) = (start.lerp(bend, t), bend.lerp(end, t));
        (early.lerp(late, t), late - early)
    };
    let lane = heading.perp().normalize_or_zero() * (scatter - 0.5) * 0.16;
    let strength = 0.16 + 0.055 * gust.gain as f32;
    let tint = WARM_AIR.with_alpha(strength * (t * PI).sin());
    canvas
        .put(Art::Sprite(Sprite::Streak), at + lane, 0.44, Depth::Air)
        .turn(heading.to_angle())
        .tint(tint);
}
