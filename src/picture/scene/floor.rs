//! The heat on the floor, which is four bytes a cell and not a list of items.
//!
//! [`Floor::blend`] and [`Floor::colour`] are said again, line for line, in
//! `assets/shaders/board.wgsl`. Nothing else about the look is.

use bevy::math::{FloatExt, UVec2, Vec2};

use super::lens::Medium;
use super::plan::{Ground, Plan, on};
use super::ramp::{Ink, Ramp, Shades};
use super::sketch::Sketch;
use crate::picture::geometry::centre;
use crate::rules::{Edge, Facing, Pos};

/// Frost covers heat under this share of the ramp.
const THAW: f32 = 0.17;

/// A cell's flags. The first four, by [`Facing`], are the sides that air can cross.
const WALL_ABOVE: u8 = 16;
const WALL_ON_LEFT: u8 = 32;
const FURNITURE: u8 = 64;
const OUTDOORS: u8 = 128;

/// The cells in sight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Floor {
    /// The first cell's column and row, and how many there are of each.
    pub corner: UVec2,
    pub size: UVec2,
    /// Row by row: heat, frost, flags, and the ink of a dot or 0.
    pub cells: Vec<[u8; 4]>,
    pub ramp: Ramp,
    /// How much of a cell keeps its own tint: 2 blends all over it, and more keeps to its sides.
    /// At 0 the tints are plain, with walls as lines and pieces as dots.
    pub flatness: f32,
    /// The width of such a line, and the radius of such a dot, in cells.
    pub line: f32,
    pub dot: f32,
}

impl Floor {
    pub(super) fn new(sketch: &Sketch) -> Self {
        let (plan, lens) = (sketch.plan, sketch.lens);
        let (first, last) = lens.span(plan.size());
        let [corner, end] = [first, last].map(|pos| UVec2::new(pos.col.into(), pos.row.into()));
        let is_exact = sketch.warmth.forecast.is_some() || lens.medium == Medium::Diagram;
        let has_frost = !is_exact && lens.shows_art();
        let tiles = plan.tiles.get_or_init(|| tiles(plan));
        let byte = |share: f32| (255.0 * share + 0.5) as u8;
        let mut cells = Vec::with_capacity((end - corner).element_product() as usize);
        lens.cells(plan.size()).for_each(|pos| {
            let [.., flags, dot] = tiles[plan.size().index(pos)];
            let frost = if has_frost { frost(sketch, pos) } else { 0.0 };
            cells.push([byte(sketch.glow(pos)), byte(frost), flags, dot]);
        });
        let pixel = lens.pixels(1.0 / lens.density);
        Self {
            corner,
            size: end - corner,
            cells,
            ramp: Ramp {
                palette: lens.palette,
                steps: lens.steps,
            },
            flatness: match lens.shows_art() {
                true if is_exact => 3.5,
                true => 2.0,
                false => 0.0,
            },
            // A line would hide most of a cell of a pixel or two.
            line: if pixel < 0.42 { pixel.max(0.14) } else { 0.0 },
            dot: (1.1 * pixel).max(0.34),
        }
    }

    /// The cell under a point of the board, or the nearest in sight.
    fn cell(&self, at: Vec2) -> [u8; 4] {
        let col = (at.x as u32)
            .saturating_sub(self.corner.x)
            .min(self.size.x - 1);
        let row = (at.y as u32)
            .saturating_sub(self.corner.y)
            .min(self.size.y - 1);
        self.cells[(row * self.size.x + col) as usize]
    }

    /// The heat and the frost at a point, from 0 to 1: its cell's, blended with that of each
    /// neighbour that air can reach.
    pub fn blend(&self, at: Vec2) -> Vec2 {
        let offset = at - at.floor() - 0.5;
        let step = offset.signum();
        let across = 1
            << if step.x > 0.0 {
                Facing::Right
            } else {
                Facing::Left
            } as u8;
        let down = 1
            << if step.y > 0.0 {
                Facing::Down
            } else {
                Facing::Up
            } as u8;
        let [own, beside, below, far] =
            [Vec2::ZERO, step.with_y(0.0), step.with_x(0.0), step].map(|step| self.cell(at + step));
        let opens = |cell: [u8; 4], side: u8| f32::from(cell[2] & side != 0);
        let round =
            (opens(own, across) * opens(beside, down)).max(opens(own, down) * opens(below, across));
        let Vec2 { x, y } = (2.0 * offset.abs()).powf(self.flatness) / 2.0;
        let weights = [
            (own, (1.0 - x) * (1.0 - y)),
            (beside, x * (1.0 - y) * opens(own, across)),
            (below, (1.0 - x) * y * opens(own, down)),
            (far, x * y * round),
        ];
        let (mut heat, mut frost, mut all) = (0.0, 0.0, 0.0);
        for (cell, weight) in weights {
            heat += cell[0] as f32 * weight;
            frost += cell[1] as f32 * weight;
            all += 255.0 * weight;
        }
        let ragged = (7.0 * at.x + 2.0 * (5.0 * at.y).sin()).sin()
            + (8.0 * at.y + 2.0 * (9.0 * at.x).sin()).sin();
        Vec2::new(heat / all, frost / all + 0.05 * ragged)
    }

    /// The colour at a point, unless that is outdoors.
    pub fn colour(&self, at: Vec2, [tints, rime, inks]: &Shades) -> Option<[u8; 4]> {
        let [heat, _, flags, dot] = self.cell(at);
        if flags & OUTDOORS != 0 {
            return None;
        } else if flags & FURNITURE != 0 {
            return Some(inks[Ink::Furniture as usize]);
        } else if self.flatness > 0.0 {
            let steps = self.blend(at) * 255.0 + 0.5;
            let (tint, rime) = (tints[steps.x as u8 as usize], rime[steps.y as u8 as usize]);
            let cover = rime[3] as f32 / 255.0;
            let mix =
                |i: usize| (tint[i] as f32 * (1.0 - cover) + rime[i] as f32 * cover + 0.5) as u8;
            return Some([mix(0), mix(1), mix(2), 255]);
        }
        let inside = at - at.floor();
        let is_wall = flags & WALL_ABOVE != 0 && inside.y < self.line
            || flags & WALL_ON_LEFT != 0 && inside.x < self.line;
        Some(match dot {
            _ if is_wall => inks[Ink::Wall as usize],
            1.. if (inside - 0.5).length() < self.dot => inks[usize::from(dot)],
            _ => tints[usize::from(heat)],
        })
    }
}

/// A cell's frost channel. It keeps clear of a half, so that the edge of the frost lies between a
/// frosted cell and a thawed one, and nearer to whichever is closer to changing.
pub(super) fn frost(sketch: &Sketch, pos: Pos) -> f32 {
    let (warmth, index) = (sketch.warmth, sketch.plan.index(pos));
    let channel = |degrees: f32| match degrees / sketch.lens.top / THAW {
        cold @ ..1.0 => 1.0 - 0.2 * cold,
        warm => 0.36 * (2.0 - warm).max(0.0),
    };
    let from = warmth.from.get(index).map_or(1.0, |&from| channel(from));
    let frost = channel(warmth.degrees(index) as f32).lerp(from, warmth.lag);
    if sketch.thaw == 0.0 {
        return frost;
    }
    // A win melts it from the top down, but for where something wants to stay cold.
    let wants_cold = on(&sketch.plan.goals, pos).is_some_and(|it| it.0.band.min == 0);
    let down = centre(pos).y / f32::from(sketch.plan.size().rows);
    let melted = (2.0 * sketch.thaw - down).clamp(0.0, 1.0);
    frost * if wants_cold { 1.0 } else { 1.0 - melted }
}

/// Each cell of the plan, with no heat or frost.
fn tiles(plan: &Plan) -> Vec<[u8; 4]> {
    let (size, openings) = (plan.size(), &plan.openings);
    let flags = |pos| match plan.ground(pos) {
        Ground::Outdoors => OUTDOORS,
        Ground::Furniture => FURNITURE,
        Ground::Floor => {
            let open = |side: Facing| u8::from(openings.through(pos, side).is_some()) << side as u8;
            let wall = |side, flag| {
                let edge = Edge::beside(pos, side);
                flag * u8::from(plan.barrier(edge).is_some() && !openings.is_open(edge))
            };
            let walls = wall(Facing::Up, WALL_ABOVE) | wall(Facing::Left, WALL_ON_LEFT);
            Facing::ALL.into_iter().map(open).sum::<u8>() | walls
        }
    };
    let mut tiles: Vec<_> = size.cells().map(|pos| [0, 0, flags(pos), 0]).collect();
    let fans = plan.fans.iter().map(|(pos, fan)| match fan {
        _ if fan.cools => (*pos, Ink::Cooler),
        _ if fan.is_fixed => (*pos, Ink::Stove),
        _ => (*pos, Ink::Heater),
    });
    let goals = plan.goals.iter().map(|goal| (goal.0, Ink::Goal));
    let thermostats = plan.thermostats.iter().map(|it| (it.pos, Ink::Thermostat));
    for (pos, ink) in fans.chain(goals).chain(thermostats) {
        tiles[size.index(pos)][3] = ink as u8;
    }
    tiles
}
