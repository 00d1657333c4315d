//! The snowy night: a clearing with a few things in it, and the forest round that.

use bevy::math::{Rect, Vec2};

use super::grounds::{Grounds, Standing};
use super::item::Layer;
use super::plan::Ground;
use super::scatter::Scatter;
use super::sketch::Sketch;
use crate::picture::Sprite;
use crate::picture::colour::{FAR_TREES, SNOWCAP, WHITE, Wash};
use crate::picture::geometry::{centre, house};
use crate::rules::Pos;

/// How many logical pixels the dusk takes at the top, where a title is written.
const DUSK: f32 = 130.0;
/// The scenery is left out once its unit is this many logical pixels, which only a zoom brings.
const LARGEST_UNIT: f32 = 320.0;

pub(super) fn draw(sketch: &mut Sketch) {
    let (size, lens) = (sketch.plan.size(), sketch.lens);
    let (grounds, sight) = (Grounds::new(house(size)), lens.sight);
    spread(
        sketch,
        Sprite::Snow,
        sight.inflate(lens.pixels(8.0)),
        Layer::Night,
    );
    if grounds.unit * lens.cell <= LARGEST_UNIT {
        let is_mirrored = (size.rows + size.cols) % 2 == 1;
        draw_ground(sketch, &grounds, is_mirrored);
        let all = grounds.forest(sight).chain(grounds.props(is_mirrored));
        let mut all: Vec<_> = all.chain(garden(sketch, grounds.unit)).collect();
        all.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y));
        all.iter().for_each(|it| stand(sketch, it, grounds.unit));
    }
    // A board that is zoomed in passes under the title, and so under the dusk.
    let (depth, layer) = match grounds.house.min.y < sight.min.y {
        true => (0.6 * DUSK, Layer::Sparks),
        false => (DUSK, Layer::Night),
    };
    let top = Rect::from_corners(
        sight.min,
        sight.max.with_y(sight.min.y + lens.pixels(depth)),
    );
    spread(sketch, Sprite::Dusk, top.inflate(lens.pixels(8.0)), layer);
}

/// A gradient over a large area, from a small image.
fn spread(sketch: &mut Sketch, sprite: Sprite, area: Rect, layer: Layer) {
    let side = sketch.lens.pixels(128.0);
    (sketch.icon(sprite, area.center(), side, layer)).stretch(area.size() / side);
}

/// Drifts, glints and a trail of footprints.
fn draw_ground(sketch: &mut Sketch, grounds: &Grounds, is_mirrored: bool) {
    let (sight, unit) = (sketch.lens.sight, grounds.unit);
    let is_seen = |(at, _): &(Vec2, Scatter)| !grounds.house.inflate(-unit).contains(*at);
    for (at, mut scatter) in grounds.grid(sight, Vec2::new(2.9, 1.7), 11).filter(is_seen) {
        let size = Vec2::new(scatter.between(0.7, 1.1), scatter.between(0.7, 1.0));
        let drift = sketch.put(Sprite::Drift, at, 1.7 * unit, Layer::Night);
        drift.stretch(size).fade(scatter.between(0.45, 0.9));
    }
    for (at, mut scatter) in grounds.grid(sight, Vec2::splat(1.1), 12).filter(is_seen) {
        let tint = Wash(SNOWCAP, scatter.between(0.15, 0.5));
        (sketch.disc(at, 0.07 * unit, tint, Layer::Night)).grow(scatter.between(0.4, 1.0));
    }
    let side = if is_mirrored { 1.0 } else { -1.0 };
    let trail =
        |down: f32| grounds.beside(side * (0.2 + 0.5 * down + 0.1 * (9.0 * down).sin()), down);
    let stride = 0.3 * unit / grounds.house.height();
    for step in 0..(0.9 / stride) as u16 {
        let down = 0.2 + stride * f32::from(step);
        let heading = (trail(down) - trail(down + stride)).normalize_or_zero();
        let at = trail(down) + heading.perp() * unit * [-0.07, 0.07][usize::from(step % 2)];
        (sketch.put(Sprite::Boot, at, unit, Layer::Night)).turn(heading.to_angle());
    }
}

/// Small trees on those outdoor cells of the board that are clear of the walls.
fn garden(sketch: &Sketch, unit: f32) -> Vec<Standing> {
    let plan = sketch.plan;
    let is_clear = |pos: &Pos| {
        let round = |at: u16| at.saturating_sub(1)..=at + 1;
        let mut cells =
            round(pos.row).flat_map(|row| round(pos.col).map(move |it| Pos::new(row, it)));
        cells.all(|pos| plan.ground(pos) == Ground::Outdoors)
    };
    let tree = |pos| Standing {
        sprite: Sprite::Pine,
        foot: centre(pos) + Vec2::Y * 0.4 + Scatter::on(pos, 13).jitter(0.1),
        size: 0.85 / unit,
        gloom: 0.05,
    };
    let cells = sketch
        .cells(Ground::Outdoors)
        .take_while(|_| sketch.lens.shows_ornament());
    cells.filter(is_clear).map(tree).collect()
}

fn stand(sketch: &mut Sketch, thing: &Standing, unit: f32) {
    let (sprite, foot, size) = (thing.sprite, thing.foot, thing.size * unit);
    if sprite == Sprite::Lamp {
        (sketch.put(
            Sprite::Glow,
            foot - Vec2::Y * 1.1 * size,
            1.5 * size,
            Layer::Night,
        ))
        .fade(0.8);
        let pool = sketch.put(Sprite::Glow, foot, 1.5 * size, Layer::Night);
        pool.stretch(Vec2::new(1.2, 0.5)).fade(0.4);
    }
    // All the pines share one image.
    let drawn = if sprite == Sprite::Pine {
        1.6 * unit
    } else {
        size
    };
    let item = sketch.put(sprite, foot, drawn, Layer::Night);
    item.grow(size / drawn)
        .tint(WHITE.mix(FAR_TREES, thing.gloom));
}
