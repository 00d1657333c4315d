//! A scene while it is being made: what is known of each cell, and the items so far.

use std::sync::Arc;

use bevy::math::{Rect, Vec2};

use super::animation::{Animation, Change, Subject};
use super::item::{Item, Layer, Shape};
use super::lens::Lens;
use super::plan::{Barrier, Ground, Plan};
use super::reach::Reach;
use super::warmth::Warmth;
use super::words::Words;
use crate::picture::Sprite;
use crate::picture::colour::Wash;
use crate::picture::geometry::square;
use crate::picture::line::{Line, Route, Stroke};
use crate::rules::{Degrees, Edge, Facing, Pos};

/// In cells smaller than this many logical pixels, lines stop getting thinner.
const FINEST_LINES: f32 = 36.0;

pub(super) struct Sketch<'a> {
    pub plan: &'a Plan,
    pub warmth: &'a Warmth,
    pub lens: Lens,
    pub animation: Option<&'a mut Animation>,
    /// The pieces whose wind is pointed out.
    pub reaches: Vec<Reach>,
    pub last_run: Option<Arc<[Degrees]>>,
    /// How far a win has thawed the house, from 0 to 1.
    pub thaw: f32,
    pub items: Vec<Item>,
}

impl<'a> Sketch<'a> {
    pub fn new(plan: &'a Plan, warmth: &'a Warmth, lens: Lens) -> Self {
        Self {
            plan,
            warmth,
            lens,
            animation: None,
            reaches: Vec::new(),
            last_run: None,
            thaw: 0.0,
            items: Vec::new(),
        }
    }

    /// The cells in sight that have this ground.
    pub fn cells(&self, ground: Ground) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let (plan, cells) = (self.plan, self.lens.cells(self.plan.size()));
        cells.filter(move |&pos| plan.ground(pos) == ground)
    }

    pub fn degrees(&self, pos: Pos) -> Degrees {
        self.warmth.degrees(self.plan.index(pos))
    }

    /// What the last run left on `pos`, while that is kept in sight.
    pub fn remembered(&self, pos: Pos) -> Option<Degrees> {
        self.last_run.as_ref()?.get(self.plan.index(pos)).copied()
    }

    /// Before a run, all the wind that `pos` will get, a held piece's included.
    pub fn wind(&self, pos: Pos) -> Option<Degrees> {
        let held = self.reaches.iter().filter(|reach| !reach.stands);
        let held: Degrees = held.filter_map(|reach| reach.shares.get(&pos)).sum();
        Some(self.warmth.wind(self.plan.index(pos))? + held)
    }

    /// How much of that is the doing of the pieces that are pointed out, if they reach it.
    pub fn share(&self, pos: Pos) -> Option<Degrees> {
        let shares = self.reaches.iter().filter_map(|it| it.shares.get(&pos));
        shares.copied().reduce(|sum, share| sum + share)
    }

    /// How far up the ramp `pos` is drawn, from 0 to 1: by its wind before a run, and then its heat.
    pub fn glow(&self, pos: Pos) -> f32 {
        let index = self.plan.index(pos);
        if self.warmth.forecast.is_none() {
            return (self.warmth.gliding(index) / self.lens.top).clamp(0.0, 1.0);
        }
        // The least wind is far up the ramp, so that a wall's shadow is plain.
        let lift = 0.17 * f32::from(self.share(pos) > Some(0));
        match self.wind(pos) {
            Some(wind @ 1..) => (0.32 + 0.05 * wind as f32 + lift).min(1.0),
            _ => 0.0,
        }
    }

    /// The part of a cell that the walls, doors, screens and rails round it leave in sight. A goal
    /// or a thermostat, which fills that part, also keeps out of a gap in a wall.
    pub fn clear_part(&self, pos: Pos) -> Rect {
        let (plan, is_filled) = (self.plan, self.plan.has_gauge(pos));
        let [top, right, bottom, left] = Facing::ALL.map(|side| {
            let edge = Edge::beside(pos, side);
            let runs_across = matches!(side, Facing::Up | Facing::Down);
            match (plan.barrier(edge), runs_across) {
                (None, _) if plan.has_rail(edge) => 0.1,
                (None, true) if is_filled && plan.is_gap(pos, side) => 0.13,
                (None, false) if is_filled && plan.is_gap(pos, side) => 0.08,
                (None, _) => 0.0,
                (Some(Barrier::Wall), false) => 0.08,
                (Some(Barrier::Door(_) | Barrier::Screen), false) => 0.1,
                (Some(Barrier::Wall | Barrier::Door(_)), true) => 0.12,
                (Some(Barrier::Screen), true) => 0.17,
            }
        });
        let Rect { min, max } = square(pos);
        Rect::new(min.x + left, min.y + top, max.x - right, max.y - bottom)
    }

    /// The clock of ambient motion, and how strong that is from 0 to 1.
    pub fn ambience(&self) -> (f32, f32) {
        (self.animation.as_ref()).map_or((0.0, 0.0), |it| (it.clock, it.liveliness))
    }

    /// Notes the state of `subject`, and gives its change if one is being animated.
    pub fn change(&mut self, subject: Subject, state: u32, seconds: f32) -> Option<Change> {
        self.animation.as_mut()?.change(subject, state, seconds)
    }

    fn add(&mut self, shape: Shape, at: Vec2, size: Vec2, layer: Layer) -> &mut Item {
        self.items.push_mut(Item::new(shape, at, size, layer))
    }

    /// A drawing with its origin on `at`, `scale` times its own size.
    pub fn put(&mut self, sprite: Sprite, at: Vec2, scale: f32, layer: Layer) -> &mut Item {
        let frame = sprite.frame();
        let pivot = -frame.min / frame.size();
        let item = self.add(Shape::Sprite(sprite), at, frame.size() * scale, layer);
        item.pivot(pivot.x, pivot.y)
    }

    /// A drawing that fills a box.
    pub fn fill(&mut self, sprite: Sprite, area: Rect, layer: Layer) -> &mut Item {
        self.add(Shape::Sprite(sprite), area.center(), area.size(), layer)
    }

    /// A square drawing of this side, about its middle.
    pub fn icon(&mut self, sprite: Sprite, at: Vec2, side: f32, layer: Layer) -> &mut Item {
        self.add(Shape::Sprite(sprite), at, Vec2::splat(side), layer)
    }

    pub fn block(&mut self, area: Rect, tint: impl Into<Wash>, layer: Layer) -> &mut Item {
        (self.add(Shape::Block, area.center(), area.size(), layer)).tint(tint)
    }

    /// A box with corners of this radius, or as round as they can be.
    pub fn rounded(
        &mut self,
        area: Rect,
        radius: f32,
        tint: impl Into<Wash>,
        layer: Layer,
    ) -> &mut Item {
        let percent = (100.0 * radius / area.size().min_element() + 0.52).min(50.0);
        let shape = Shape::Rounded(percent as u8);
        self.add(shape, area.center(), area.size(), layer)
            .tint(tint)
    }

    pub fn disc(&mut self, at: Vec2, width: f32, tint: impl Into<Wash>, layer: Layer) -> &mut Item {
        (self.add(Shape::Rounded(50), at, Vec2::splat(width), layer)).tint(tint)
    }

    /// Goes over `routes`, of which there is one at least, with each stroke in turn.
    pub fn line(&mut self, mut routes: Vec<Route>, strokes: &[Stroke], layer: Layer) -> &mut Item {
        // What runs far out of sight would make a huge image.
        let seen = self.lens.sight.inflate(1.0);
        for (at, _) in routes.iter_mut().flat_map(|route| &mut route.corners) {
            *at = at.clamp(seen.min.floor(), seen.max.ceil());
        }
        let bold = |units: u16| (f32::from(units) * self.lens.pixels(FINEST_LINES).max(1.0)) as u16;
        let strokes = strokes.iter().map(|stroke| Stroke {
            width: bold(stroke.width),
            dashes: stroke.dashes.map(|lengths| lengths.map(bold)),
            ..*stroke
        });
        let (line, area) = Line::new(&routes, strokes.collect());
        self.add(Shape::Line(line.into()), area.center(), area.size(), layer)
    }

    /// Words about their middle, in a font of this size in cells.
    pub fn write(&mut self, words: Words, at: Vec2, font: f32) -> &mut Item {
        self.add(Shape::Words(words), at, Vec2::splat(font), Layer::Words)
    }
}
