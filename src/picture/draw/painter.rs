//! Draws the list of a scene onto a canvas.

use std::collections::HashMap;

use bevy::math::{IVec2, UVec2, Vec2};

use super::Canvas;
use super::floor::Flooring;
use super::lettering::Lettering;
use crate::picture::geometry::extent;
use crate::picture::scene::{Item, Lens, Mark, Plan, Shape, Warmth, compose};
use crate::picture::{Art, font};

/// Draws one room again and again, keeping what does not change.
pub struct Painter {
    plan: Plan,
    lens: Lens,
    /// The side of a cell in physical pixels.
    cell: u32,
    flooring: Option<Flooring>,
    /// Art by its image's size, and the bits of its own side and of its turn.
    stamps: HashMap<(Art, UVec2, u32, u32), Canvas>,
    lettering: Lettering,
}

impl Painter {
    pub fn new(plan: Plan, lens: Lens) -> Self {
        Self {
            plan,
            lens,
            cell: (lens.cell * lens.density).round().max(1.0) as u32,
            flooring: None,
            stamps: HashMap::new(),
            lettering: Lettering::new(font::Weight::Bold),
        }
    }

    /// The room in the middle of a transparent image of `size`.
    pub fn centred(&mut self, size: UVec2, warmth: &Warmth, marks: Vec<Mark>) -> Canvas {
        let board = extent(self.plan.size()) * self.cell;
        let mut canvas = Canvas::new(size);
        let origin = (size.as_ivec2() - board.as_ivec2()) / 2;
        self.draw(&mut canvas, origin, warmth, marks);
        canvas
    }

    /// Draws the room with its first cell's top left corner on `origin`.
    pub fn draw(&mut self, canvas: &mut Canvas, origin: IVec2, warmth: &Warmth, marks: Vec<Mark>) {
        let mut list = compose(&self.plan, warmth, self.lens, marks, None);
        let flooring = || Flooring::new(&self.plan, &list.floor, self.cell);
        let flooring = self.flooring.get_or_insert_with(flooring);
        flooring.draw(canvas, origin, warmth, &list.floor);
        list.items.sort_by_key(|item| item.layer);
        for item in &list.items {
            self.draw_item(canvas, origin, item);
        }
    }

    fn draw_item(&mut self, canvas: &mut Canvas, origin: IVec2, item: &Item) {
        let at = origin.as_vec2() + item.at * self.cell as f32;
        let size = item.size * self.cell as f32;
        match item.shape {
            Shape::Art(art) => {
                // To half a pixel, so that one image serves for every cell.
                let at = (at * 2.0).round() / 2.0;
                let corner = (at - size / 2.0).floor();
                let pixels = (2.0 * (at - corner)).as_uvec2();
                let key = (art, pixels, size.to_bits(), item.turn.to_bits());
                let stamp = || Canvas::of_art(art, pixels, size, item.turn);
                let stamp = self.stamps.entry(key).or_insert_with(stamp);
                canvas.paste(stamp, corner.as_ivec2(), item.tint);
            }
            Shape::Words(ref words) => {
                let start = at + Vec2::new(-font::width(words), font::CAP_HEIGHT) * size / 2.0;
                self.lettering.write(canvas, words, start, size, item.tint);
            }
        }
    }
}
