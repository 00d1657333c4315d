//! A slide's room, painted into an image because the one board is in use beneath the panels.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::slide::Slide;
use crate::game::ui::{Element, image, rgba_image};
use crate::level::GoalSpec;
use crate::picture::scene::{Lens, Mark, Medium, Plan, Warmth};
use crate::picture::{Painter, Palette, Scale, colour, geometry};

/// The room round a diagram's cells, for the frame.
const MARGIN: f32 = 5.0;

#[derive(SystemParam)]
pub struct Diagram<'w, 's> {
    /// The last image, with the slide, the palette, the density and the room that it was painted for.
    /// Only its node keeps it alive, so it goes when the page is closed.
    painted: Local<'s, Option<((Slide, Palette, f32, Vec2), AssetId<Image>)>>,
    images: ResMut<'w, Assets<Image>>,
    window: Single<'w, 's, &'static Window>,
    scale: Res<'w, UiScale>,
}

impl Diagram<'_, '_> {
    /// The picture of `slide`, whose cells take no more than `room`.
    pub fn of(&mut self, slide: &Slide, palette: Palette, room: Vec2) -> Element {
        let density = self.window.scale_factor() * self.scale.0;
        let cells = geometry::extent(slide.room.board().size()).as_vec2();
        let cell = (room / cells).min_element().floor();
        let pixels = cells * (cell * density).round() + 2.0 * (MARGIN * density).ceil();
        let look = (slide.clone(), palette, density, room);
        let kept = self.painted.take().filter(|(old, _)| *old == look);
        let kept = kept.and_then(|(_, id)| self.images.get_strong_handle(id));
        let painted = kept.unwrap_or_else(|| {
            let mut lens = Lens::new(Medium::Diagram, cell, palette, Scale::new(slide.top));
            lens.density = density;
            let rgba = paint(slide, lens, pixels.as_uvec2());
            self.images.add(rgba_image(pixels.as_uvec2(), rgba))
        });
        *self.painted = Some((look, painted.id()));
        // The frame overhangs, and takes no room.
        (image(painted).size(pixels.x / density, pixels.y / density))
            .style(|node| node.margin = UiRect::all(px(-MARGIN)))
    }
}

fn paint(slide: &Slide, lens: Lens, pixels: UVec2) -> Vec<u8> {
    let plan = Plan::of(&slide.room, &slide.pieces, |goal| {
        let spec = slide.goals.get(&goal.letter).copied();
        spec.unwrap_or(GoalSpec::new(goal.band)).picture()
    });
    let outlines = (slide.outlined.iter()).map(|&pos| Mark::Outline(pos, slide.ink.into()));
    let cutting = (slide.cutting.iter()).map(|&wall| Mark::Wall(wall, colour::BAD.into()));
    let crossings = (slide.crossings.iter()).map(|it| Mark::Crossing(it.from, it.side, it.amount));
    let marks = outlines.chain(cutting).chain(crossings).collect();
    let warmth = Warmth {
        on: slide.on,
        held: slide.held,
        ..Warmth::still(slide.degrees.clone())
    };
    (Painter::new(plan, lens).centred(pixels, &warmth, marks)).into_rgba()
}
