//! What a screen or a diagram points out in a room.

use std::sync::Arc;

use bevy::math::Vec2;

use super::sketch::Sketch;
use super::{Layer, Medium, heaters};
use crate::picture::colour::{ACCENT, BAD, SUNKEN, Wash};
use crate::picture::geometry::{NUMBER_INSET, NUMBER_TEXT, WALL, centre, middle_of_side};
use crate::picture::{Art, Sprite};
use crate::rules::{Degrees, Edge, Facing, Heater, Piece, Pos};

/// Below this many logical pixels a cell has room for one number only.
const SMALLEST_CELL_WITH_NOTES: f32 = 40.0;
/// An outline is never smaller than this, so that it can be found on the largest board.
const SMALLEST_OUTLINE: f32 = 14.0;
/// The floor that the walls round a cell leave in sight.
const TILE: f32 = 1.0 - WALL;

/// Something pointed out, in a colour of any type that makes a [`Wash`].
pub enum Mark<C = Wash> {
    /// A ring round a cell.
    Outline(Pos, C),
    /// A colour laid over a cell.
    Wash(Pos, C),
    /// A few characters in the middle of a cell.
    Figure(Pos, String, C),
    /// A small sign in a cell's top right corner.
    Badge(Pos, Sprite, C),
    /// A line along an edge.
    Edge(Edge, C),
    /// A few characters in the middle of an edge.
    EdgeFigure(Edge, String, C),
    /// A wall in another colour.
    Wall(Edge, C),
    /// This much heat, or else wind, leaving a cell by one side.
    Crossing(Pos, Facing, Option<Degrees>),
    /// An edge that takes no screen, or that a piece may not face.
    Refused(Edge),
    /// A piece that is held and not placed.
    Ghost(Piece),
    /// What a piece, held or standing, does to the wind. A heater or a cooler shows its cone, its
    /// share of each cell's total and its way through doorways, and a heater warns each cold goal
    /// that it touches. A screen shows the cells that gain and lose by it. A piece that does not
    /// stand in the room is counted into the totals as if it did.
    Cone(Piece),
    /// The temperatures that the last run ended with, row by row, to keep in sight while placing.
    LastRun(Arc<[Degrees]>),
}

pub(super) fn draw<C: Into<Wash>>(sketch: &mut Sketch, mark: Mark<C>) {
    let cell = sketch.lens.cell;
    match mark {
        Mark::Outline(pos, colour) => {
            // A diagram's grout is wide enough to hold it, out of everything's way.
            let (side, layer) = if sketch.lens.medium == Medium::Diagram {
                (1.0 - 2.0 / cell, Layer::Floor)
            } else {
                (TILE.max(SMALLEST_OUTLINE / cell), Layer::Outline)
            };
            let outline = sketch.put(Art::Outline, centre(pos), side, layer);
            outline.tint(colour);
        }
        Mark::Wash(pos, colour) => {
            let wash = sketch.put(Art::Tile, centre(pos), TILE, Layer::Wash);
            wash.tint(colour);
        }
        Mark::Figure(pos, words, colour) if cell >= SMALLEST_CELL_WITH_NOTES / 2.0 => {
            let font = (cell * 0.28).max(11.0);
            sketch.write(words, centre(pos), font).tint(colour);
        }
        Mark::Figure(..) => {}
        Mark::Badge(pos, sign, colour) => {
            let at = centre(pos) + Vec2::new(0.3, -0.3);
            sketch.put(Art::Disc, at, 0.28, Layer::Pill).tint(SUNKEN);
            sketch.put(sign, at, 0.19, Layer::Outline).tint(colour);
        }
        Mark::Edge(edge, colour) => draw_bar(sketch, edge, Vec2::new(0.9, WALL * 0.55), colour),
        Mark::EdgeFigure(edge, words, colour) => {
            let (pos, side) = edge.origin();
            draw(sketch, Mark::Edge(edge, colour));
            if cell >= SMALLEST_CELL_WITH_NOTES {
                sketch.tag(&words, middle_of_side(pos, side));
            }
        }
        Mark::Wall(edge, colour) => {
            let thick = (sketch.lens.wall() + 1.0) / (cell * sketch.lens.density);
            draw_bar(sketch, edge, Vec2::X + thick, colour);
        }
        Mark::Crossing(pos, side, None) => {
            let at = middle_of_side(pos, side);
            let chevron = sketch.put(Sprite::Chevron, at, 0.3, Layer::Outline);
            chevron.face(side);
        }
        Mark::Crossing(pos, side, Some(heat)) => {
            let arrow = ["↑", "→", "↓", "←"][side as usize];
            sketch.tag(&format!("{arrow} {heat}"), middle_of_side(pos, side));
        }
        Mark::Refused(edge) => draw(sketch, Mark::Edge(edge, BAD)),
        Mark::Ghost(Piece::Heater(fan) | Piece::Cooler(fan)) => {
            heaters::draw_in_full(sketch, fan, false, 0.45)
        }
        Mark::Ghost(Piece::Screen(edge)) => draw(sketch, Mark::Edge(edge, ACCENT)),
        Mark::Cone(Piece::Heater(fan) | Piece::Cooler(fan)) => draw_cone(sketch, fan),
        Mark::Cone(Piece::Screen(_)) | Mark::LastRun(_) => {}
    }
}

fn draw_bar(sketch: &mut Sketch, edge: Edge, size: Vec2, colour: impl Into<Wash>) {
    let (pos, side) = edge.origin();
    let bar = sketch.pill(middle_of_side(pos, side), size);
    bar.face(side.clockwise()).tint(colour);
}

fn draw_cone(sketch: &mut Sketch, heater: Heater) {
    let (openings, cell) = (&sketch.plan.openings, sketch.lens.cell);
    // A gain is two characters in its cell's top right corner.
    let font = (cell * NUMBER_TEXT).max(11.0);
    let corner = (0.5 - NUMBER_INSET - Vec2::new(0.64, 0.5) * font / cell) * Vec2::new(1.0, -1.0);
    for gust in heater.cone(openings) {
        let wash = Wash(ACCENT, 0.015 + 0.02 * gust.gain as f32);
        draw(sketch, Mark::Wash(gust.pos, wash));
        let outline = sketch.put(Art::Outline, centre(gust.pos), TILE, Layer::Air);
        outline.tint(Wash(ACCENT, 0.3));
        if cell >= SMALLEST_CELL_WITH_NOTES {
            let gain = sketch.write(format!("+{}", gust.gain), centre(gust.pos) + corner, font);
            gain.tint(ACCENT);
        }
    }
    for wall in heater.cutting_walls(openings) {
        draw(sketch, Mark::Edge(wall, BAD));
        let (pos, side) = wall.origin();
        let at = middle_of_side(pos, side);
        sketch.put(Art::Disc, at, 0.16, Layer::Outline).tint(BAD);
        let cross = sketch.put(Sprite::Cross, at, 0.11, Layer::Words);
        cross.tint(SUNKEN);
    }
}
