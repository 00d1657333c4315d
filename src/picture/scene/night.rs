//! The snowy night: a clearing with a few things in it, the forest round that, and falling snow.

use bevy::math::{IVec2, Rect, Vec2};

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
/// The least distance between two falling flakes' lanes, in logical pixels.
const FLAKES_APART: f32 = 96.0;
/// The scenery is left out once its unit is this many logical pixels, which only a zoom brings.
const LARGEST_UNIT: f32 = 320.0;

/// What stands in the clearing: how far across it, from −1 on the left to 1 on the right, how far
/// down the house, and how large.
const PROPS: [(Sprite, f32, f32, f32); 14] = [
    (Sprite::Lamp, -0.5, 0.42, 1.45),
    (Sprite::Bush, -0.7, 0.46, 1.1),
    (Sprite::Bush, -0.26, 0.56, 1.0),
    (Sprite::Tuft, -0.16, 0.25, 1.0),
    (Sprite::Sledge, -0.42, 0.79, 1.2),
    (Sprite::Rock, -0.72, 0.66, 0.9),
    (Sprite::Birch, 0.36, 0.25, 1.35),
    (Sprite::Tuft, 0.8, 0.29, 1.0),
    (Sprite::Fox, 0.42, 0.42, 1.3),
    (Sprite::Tuft, 0.7, 0.5, 1.1),
    (Sprite::Bush, 0.18, 0.55, 0.85),
    (Sprite::Pond, 0.6, 0.64, 1.25),
    (Sprite::Fence, 0.28, 0.83, 1.15),
    (Sprite::Fence, 0.56, 0.83, 1.15),
];

/// The measures of the land round a house.
struct Grounds {
    house: Rect,
    /// What a cell is to the scenery, which keeps its size on screen whatever the board's.
    unit: f32,
    /// How many units lie between the house and the forest on either side.
    clearing: f32,
}

/// Something that stands on the snow.
struct Standing {
    sprite: Sprite,
    foot: Vec2,
    size: f32,
    /// How deep in the dark it is, from 0 to 1.
    gloom: f32,
}

impl Grounds {
    fn new(house: Rect) -> Self {
        let unit = (house.size() / Vec2::new(17.0, 10.0))
            .max_element()
            .max(0.62);
        // About half of what a wide window leaves beside the house.
        let spare = (2.0 * house.height() - house.width()) / 2.0 / unit;
        let clearing = (0.72 * spare).clamp(2.2, 3.9);
        Self {
            house,
            unit,
            clearing,
        }
    }

    /// The points of a loose grid in `sight`, this many units apart, each with its own chance.
    fn grid(&self, sight: Rect, apart: Vec2, purpose: u8) -> impl Iterator<Item = (Vec2, Scatter)> {
        let (apart, near) = (apart * self.unit, sight.inflate(2.0 * self.unit));
        let [first, last] = [near.min, near.max].map(|at| (at / apart).round().as_ivec2());
        let places = move |row| (first.x..=last.x).map(move |col| IVec2::new(col, row));
        (first.y..=last.y).flat_map(places).map(move |place| {
            let mut scatter = Scatter::at(place, purpose);
            let stagger = Vec2::X * 0.5 * (place.y & 1) as f32;
            (
                (place.as_vec2() + stagger + scatter.jitter(0.3)) * apart,
                scatter,
            )
        })
    }

    fn forest(&self, sight: Rect) -> impl Iterator<Item = Standing> {
        let trees = self.grid(sight, Vec2::new(1.4, 1.2), 10);
        trees.filter_map(move |(foot, mut scatter)| {
            let middle = foot - Vec2::Y * 0.8 * self.unit - self.house.center();
            let gap = (middle.abs() - self.house.half_size()).max(Vec2::ZERO) / self.unit;
            // It closes in behind the house.
            let behind = (-middle.y / self.house.half_size().y - 0.6).clamp(0.0, 0.45);
            let wild =
                (gap / Vec2::new((self.clearing + 0.5) * (1.0 - 1.3 * behind), 1.5)).length();
            (wild > 1.0).then(|| Standing {
                sprite: Sprite::Pine,
                foot,
                size: scatter.between(1.2, 1.75),
                gloom: (0.9 * (wild - 1.0) + scatter.between(0.1, 0.4)).min(0.85),
            })
        })
    }

    fn props(&self, is_mirrored: bool) -> impl Iterator<Item = Standing> {
        let roomy = self.clearing > 3.0;
        let fitting = PROPS
            .into_iter()
            .filter(move |it| roomy || it.0 != Sprite::Pond);
        fitting.map(move |(sprite, across, down, size)| Standing {
            sprite,
            foot: self.beside(if is_mirrored { -across } else { across }, down),
            size,
            gloom: 0.12,
        })
    }

    fn beside(&self, across: f32, down: f32) -> Vec2 {
        let out = self.house.half_size().x + (0.15 + across.abs() * self.clearing) * self.unit;
        let y = self.house.min.y + down * self.house.height();
        Vec2::new(self.house.center().x + out.copysign(across), y)
    }
}

pub(super) fn draw(sketch: &mut Sketch) {
    let (size, lens) = (sketch.plan.size(), sketch.lens);
    let (grounds, sight) = (Grounds::new(house(size)), lens.sight);
    spread(sketch, Sprite::Snow, sight.inflate(lens.pixels(8.0)));
    if grounds.unit * lens.cell <= LARGEST_UNIT {
        let is_mirrored = (size.rows + size.cols) % 2 == 1;
        draw_ground(sketch, &grounds, is_mirrored);
        let all = grounds.forest(sight).chain(grounds.props(is_mirrored));
        let mut all: Vec<_> = all.chain(garden(sketch, grounds.unit)).collect();
        all.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y));
        all.iter().for_each(|it| stand(sketch, it, grounds.unit));
    }
    let top = Rect::from_corners(sight.min, sight.max.with_y(sight.min.y + lens.pixels(DUSK)));
    spread(sketch, Sprite::Dusk, top.inflate(lens.pixels(8.0)));
}

/// A gradient over a large area, from a small image.
fn spread(sketch: &mut Sketch, sprite: Sprite, area: Rect) {
    let side = sketch.lens.pixels(128.0);
    (sketch.icon(sprite, area.center(), side, Layer::Night)).stretch(area.size() / side);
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

/// Snow that falls behind the house, and fades as ambient motion comes to rest.
pub(super) fn draw_snowfall(sketch: &mut Sketch) {
    let ((clock, liveliness), lens) = (sketch.ambience(), sketch.lens);
    if liveliness == 0.0 {
        return;
    }
    let (window, apart) = (lens.sight.size(), lens.pixels(FLAKES_APART));
    let count = (window / apart).element_product().min(240.0) as i32;
    for flake in 0..count {
        let mut scatter = Scatter::at(IVec2::X * flake, 14);
        let (start, near) = (scatter.jitter(0.5) + 0.5, scatter.between(0.35, 1.0));
        let sway = 9.0 * (clock * scatter.between(0.6, 1.3) + flake as f32).sin();
        let fallen = Vec2::new(sway - 7.0 * clock, 46.0 * clock) * near / lens.cell;
        let at = lens.sight.min + (start * window + fallen).rem_euclid(window);
        let tint = Wash(SNOWCAP, (0.3 + 0.55 * near) * liveliness);
        (sketch.disc(at, lens.pixels(6.0), tint, Layer::Light)).grow(0.95 * near);
    }
}
