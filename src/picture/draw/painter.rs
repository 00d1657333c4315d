//! Draws a scene onto a canvas.

use std::collections::HashMap;

use bevy::math::{Affine2, IVec2, Rect, UVec2, Vec2};

use super::press::Press;
use crate::picture::canvas::Canvas;
use crate::picture::geometry::extent;
use crate::picture::scene::{self, Floor, Item, Layer, Lens, Mark, Plan, Shape, Warmth};

/// Draws one room again and again, keeping the images of its shapes.
pub struct Painter {
    plan: Plan,
    lens: Lens,
    /// The side of a cell in physical pixels.
    cell: u32,
    press: Press,
    stamps: HashMap<(Shape, UVec2), Canvas>,
}

impl Painter {
    pub fn new(plan: Plan, lens: Lens) -> Self {
        Self {
            plan,
            lens,
            cell: (lens.cell * lens.density).round().max(1.0) as u32,
            press: Press::default(),
            stamps: HashMap::new(),
        }
    }

    /// The house in the middle of a transparent image of `size`.
    pub fn centred(&mut self, size: UVec2, warmth: &Warmth, marks: Vec<Mark>) -> Canvas {
        let board = extent(self.plan.size()) * self.cell;
        let mut canvas = Canvas::new(size);
        let origin = (size.as_ivec2() - board.as_ivec2()) / 2;
        self.draw(&mut canvas, origin, warmth, marks);
        canvas
    }

    /// Fills the canvas with the night round a house whose first cell's corner is on `origin`.
    pub fn draw_night(&mut self, canvas: &mut Canvas, origin: IVec2) {
        let lens = self.lens_on(canvas, origin);
        let mut items = scene::night(&self.plan, lens);
        items.extend(scene::house(&self.plan, lens));
        for item in items.iter().filter(|item| item.layer == Layer::Night) {
            self.draw_item(canvas, origin, item);
        }
    }

    /// Draws the house there.
    pub fn draw(&mut self, canvas: &mut Canvas, origin: IVec2, warmth: &Warmth, marks: Vec<Mark>) {
        self.plan.switch(warmth.on);
        let lens = self.lens_on(canvas, origin);
        let list = scene::compose(&self.plan, warmth, lens, marks, None);
        let mut items = scene::house(&self.plan, lens);
        items.retain(|item| item.layer != Layer::Night);
        items.extend(list.items);
        items.sort_by_key(|item| item.layer);
        let (under, over) = items.split_at(items.partition_point(|it| it.layer < Layer::Heat));
        (under.iter()).for_each(|item| self.draw_item(canvas, origin, item));
        self.draw_floor(canvas, origin, &list.floor);
        (over.iter()).for_each(|item| self.draw_item(canvas, origin, item));
    }

    fn lens_on(&self, canvas: &Canvas, origin: IVec2) -> Lens {
        let corners = [Vec2::ZERO, canvas.size().as_vec2()];
        let [min, max] = corners.map(|at| (at - origin.as_vec2()) / self.cell as f32);
        let sight = Rect { min, max };
        Lens { sight, ..self.lens }
    }

    fn draw_floor(&self, canvas: &mut Canvas, origin: IVec2, floor: &Floor) {
        let (shades, corner) = (floor.ramp.shades(), floor.corner * self.cell);
        canvas.lay(origin + corner.as_ivec2(), floor.size * self.cell, |at| {
            floor.colour(((corner + at).as_vec2() + 0.5) / self.cell as f32, &shades)
        });
    }

    fn draw_item(&mut self, canvas: &mut Canvas, origin: IVec2, item: &Item) {
        let (cell, press) = (self.cell as f32, &mut self.press);
        let stamp = (self
            .stamps
            .entry((item.shape.clone(), item.resolution(cell))))
        .or_insert_with_key(|(shape, size)| press.stamp(shape, *size));
        let ((at, size), image) = (item.spot(cell, stamp.size()), stamp.size().as_vec2());
        let (zoom, at) = (size / image * item.stretch, origin.as_vec2() + at);
        let mut place = Affine2::from_scale_angle_translation(zoom, item.turn, at)
            * Affine2::from_translation(-item.pivot * image);
        // Rounding errors would blur what lies on whole pixels.
        if place
            .translation
            .abs_diff_eq(place.translation.round(), 0.01)
        {
            place.translation = place.translation.round();
        }
        canvas.place(stamp, place, item.tint);
    }
}
