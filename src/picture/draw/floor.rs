//! A scene's floor in whole pixels: the processor's counterpart of `assets/shaders/board.wgsl`.

use bevy::math::{IVec2, UVec2};

use super::Canvas;
use crate::picture::colour::{BRICK, GROUT, MORTAR, WALL, WHITE, Wash};
use crate::picture::geometry::{CORNER, extent};
use crate::picture::scene::{Floor, Plan, Warmth};
use crate::rules::{Pos, Size};

/// The parts of a floor that are the same in every frame.
pub struct Flooring {
    size: Size,
    cell: u32,
    /// The mask of one tile.
    tile: Canvas,
    /// Bricks and walls, on an image that overhangs the board by `margin` on every side.
    masonry: Canvas,
    margin: i32,
}

impl Flooring {
    pub fn new(plan: &Plan, floor: &Floor, cell: u32) -> Self {
        let (gap, margin) = (floor.gap.round() as u32, 2 * floor.wall as u32);
        let mut tile = Canvas::new(UVec2::splat(cell));
        let (inset, radius) = (gap.div_ceil(2) as i32, CORNER * (cell * gap.min(1)) as f32);
        tile.rounded(IVec2::splat(inset), UVec2::splat(cell - gap), radius);
        let mut flooring = Self {
            size: plan.size(),
            cell,
            tile,
            masonry: Canvas::new(extent(plan.size()) * cell + 2 * margin),
            margin: margin as i32,
        };
        let bricks = bricks(cell, gap > 0);
        for pos in plan.bricks() {
            let corner = flooring.corner(pos) + flooring.margin;
            flooring.masonry.paste(&bricks, corner, WHITE);
        }
        flooring.build_walls(plan, floor);
        flooring
    }

    /// Draws the floor with its first cell's top left corner on `origin`.
    pub fn draw(&self, canvas: &mut Canvas, origin: IVec2, warmth: &Warmth, floor: &Floor) {
        canvas.block(origin, extent(self.size) * self.cell, GROUT);
        for (index, pos) in self.size.cells().enumerate() {
            let tint = floor.tint(floor.share(warmth.gliding(index)));
            canvas.paste(&self.tile, origin + self.corner(pos), tint);
        }
        canvas.paste(&self.masonry, origin - self.margin, WHITE);
    }

    fn corner(&self, pos: Pos) -> IVec2 {
        IVec2::new(pos.col.into(), pos.row.into()) * self.cell as i32
    }

    fn build_walls(&mut self, plan: &Plan, floor: &Floor) {
        let thick = floor.wall as u32;
        let inner = plan.walls().take_while(|_| floor.inner_walls);
        let bar = |ends: [Pos; 2]| {
            let [from, to] = ends.map(|end| self.corner(end));
            let corner = from + self.margin - (thick / 2) as i32;
            (corner, (to - from).as_uvec2() + thick)
        };
        let bars: Vec<_> = plan.frame().chain(inner).map(bar).collect();
        // A shadow, then a dark edge that keeps a pale wall in sight on the palest tiles. A hairline
        // has room for an edge on two sides only.
        let (drop, edge) = ((floor.wall * 0.6).round() as i32, (thick / 6).max(1));
        let (radius, coats) = if thick >= 3 {
            let shadow = (IVec2::Y * drop, 0, Wash(GROUT, 0.35));
            let edge = (IVec2::ZERO, edge, Wash(GROUT, 0.75));
            (floor.wall, vec![shadow, edge])
        } else {
            (0.0, vec![(IVec2::ONE, 0, MORTAR.into())])
        };
        for (shift, grow, wash) in coats.into_iter().chain([(IVec2::ZERO, 0, WALL.into())]) {
            // Through one mask, so that it is no darker where two walls meet.
            let mut mask = Canvas::new(self.masonry.size());
            for &(corner, size) in &bars {
                mask.rounded(corner - grow as i32, size + 2 * grow, radius);
            }
            self.masonry.paste(&mask, shift, wash);
        }
    }
}

fn bricks(cell: u32, jointed: bool) -> Canvas {
    let mut canvas = Canvas::new(UVec2::splat(cell));
    canvas.block(IVec2::ZERO, UVec2::splat(cell), BRICK);
    // An even number of courses keeps the bond running from one cell into the next.
    let (across, joint) = ((cell / 20).clamp(1, 3), (cell / 56).max(1));
    let at = |halves: u32| (halves * cell / (2 * across)) as i32;
    for course in (0..2 * across).filter(|_| jointed) {
        canvas.block(IVec2::Y * at(course), UVec2::new(cell, joint), MORTAR);
        let size = UVec2::new(joint, (at(course + 1) - at(course)) as u32);
        for brick in 0..across {
            let corner = IVec2::new(at(2 * brick + course % 2), at(course));
            canvas.block(corner, size, MORTAR);
        }
    }
    canvas
}
