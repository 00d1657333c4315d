//! Signs on the floor, and what a screen points out on the board.

use bevy::prelude::*;

use super::canvas::{Canvas, Depth, ahead};
use super::heat::Heat;
use super::heaters;
use super::heaters::Standing;
use super::room::Room;
use super::view::View;
use crate::game::ui::{Art, theme};
use crate::picture::{Sprite, geometry};
use crate::rules::{Edge, Heater, Pos, Tile};

/// Below this many logical pixels a cell has room for one number only.
const SMALLEST_CELL_WITH_NOTES: f32 = 40.0;
/// An outline is never smaller than this, so that it can be found on the largest board.
const SMALLEST_OUTLINE: f32 = 14.0;

/// Something pointed out on the board.
pub enum Mark {
    /// A ring round a cell.
    Outline(Pos, Color),
    /// A colour laid over a cell.
    Wash(Pos, Color),
    /// A few characters in a cell's top right corner.
    Note(Pos, String, Color),
    /// A few characters in the middle of a cell.
    Figure(Pos, String, Color),
    /// A small sign in a cell's top right corner.
    Badge(Pos, Sprite, Color),
    /// A line along an edge.
    Edge(Edge, Color),
    /// A heater that is not placed.
    Ghost(Heater),
    /// The wind that a heater gives each cell, and the walls that cut it short.
    Cone(Heater),
}

/// This frame's marks. Screens add theirs in [`Step::Show`](crate::game::screen::Step::Show).
#[derive(Resource, Default)]
pub struct Marks(Vec<Mark>);

impl Marks {
    pub fn add(&mut self, mark: Mark) {
        self.0.push(mark);
    }
}

/// Sockets, floor that takes no heater and, before a run, the cold outer ring.
pub(super) fn paint_floor(
    mut canvas: ResMut<Canvas>,
    room: Res<Room>,
    heat: Res<Heat>,
    view: Res<View>,
) {
    let faded = Color::WHITE.with_alpha(if heat.is_wind { 1.0 } else { 0.3 });
    for pos in view.detailed_cells(0.0) {
        let (at, tile) = (View::centre(pos), room.puzzle.board().tile(pos));
        let sign = match tile {
            Tile::Socket => Some(Sprite::Socket),
            Tile::Reserved => Some(Sprite::Reserved),
            _ => None,
        };
        if let Some(sign) = sign {
            canvas
                .put(Art::Sprite(sign), at, geometry::HEATER, Depth::Floor)
                .tint(faded);
        }
        let cooling_alone = heat.activity.cooling && !heat.activity.wind;
        if (heat.is_wind || cooling_alone) && room.size().on_rim(pos) && tile != Tile::Solid {
            // A goal's label lies along the bottom of its cell.
            let corner = if matches!(tile, Tile::Goal(_)) {
                Vec2::new(-0.37, 0.12)
            } else {
                Vec2::new(-0.34, 0.34)
            };
            let tint = theme::FROST.with_alpha(if cooling_alone { 0.95 } else { 0.45 });
            canvas
                .put(Art::Sprite(Sprite::Frost), at + corner, 0.13, Depth::Wash)
                .tint(tint);
        }
    }
}

pub(super) fn paint(
    mut canvas: ResMut<Canvas>,
    mut marks: ResMut<Marks>,
    room: Res<Room>,
    view: Res<View>,
) {
    for mark in marks.0.drain(..) {
        draw(&mut canvas, &view, &room, mark);
    }
}

fn draw(canvas: &mut Canvas, view: &View, room: &Room, mark: Mark) {
    const TILE: f32 = 1.0 - geometry::WALL;
    match mark {
        Mark::Outline(pos, colour) => {
            canvas
                .put(
                    Art::Outline,
                    View::centre(pos),
                    TILE.max(SMALLEST_OUTLINE / view.cell),
                    Depth::Outline,
                )
                .tint(colour);
        }
        Mark::Wash(pos, colour) => {
            canvas
                .put(Art::Tile, View::centre(pos), TILE, Depth::Wash)
                .tint(colour);
        }
        Mark::Note(pos, words, colour) if view.cell >= SMALLEST_CELL_WITH_NOTES => {
            let pixels = (view.cell * geometry::NUMBER_TEXT).max(11.0);
            let half = Vec2::new(0.32 * words.chars().count() as f32, 0.5) * pixels / view.cell;
            let corner = 0.5 - geometry::NUMBER_INSET;
            canvas.write(
                words,
                View::centre(pos) + Vec2::new(corner - half.x, half.y - corner),
                pixels,
                colour,
            );
        }
        Mark::Figure(pos, words, colour) if view.cell >= SMALLEST_CELL_WITH_NOTES / 2.0 => {
            let pixels = (view.cell * 0.28).max(11.0);
            canvas.write(words, View::centre(pos), pixels, colour);
        }
        Mark::Note(..) | Mark::Figure(..) => {}
        Mark::Badge(pos, sign, colour) => {
            let at = View::centre(pos) + Vec2::new(0.3, -0.3);
            canvas
                .put(Art::Disc, at, 0.28, Depth::Pill)
                .tint(theme::SUNKEN);
            canvas
                .put(Art::Sprite(sign), at, 0.19, Depth::Outline)
                .tint(colour);
        }
        Mark::Edge(edge, colour) => {
            let (pos, side) = edge.origin();
            let at = View::centre(pos) + ahead(side) / 2.0;
            canvas
                .pill(at, Vec2::new(0.9, geometry::WALL * 0.55), Depth::Pill)
                .face(side.clockwise())
                .tint(colour);
        }
        Mark::Ghost(heater) => heaters::draw(canvas, view, heater, Standing::Ghost, 0.0),
        Mark::Cone(heater) => {
            let openings = room.puzzle.openings();
            for gust in heater.cone(openings) {
                let wash = theme::ACCENT.with_alpha(0.015 + 0.02 * gust.gain as f32);
                draw(canvas, view, room, Mark::Wash(gust.pos, wash));
                canvas
                    .put(Art::Outline, View::centre(gust.pos), TILE, Depth::Air)
                    .tint(theme::ACCENT.with_alpha(0.3));
                draw(
                    canvas,
                    view,
                    room,
                    Mark::Note(gust.pos, format!("+{}", gust.gain), theme::ACCENT),
                );
            }
            for wall in heater.cutting_walls(openings) {
                draw(canvas, view, room, Mark::Edge(wall, theme::BAD));
                let (pos, side) = wall.origin();
                let at = View::centre(pos) + ahead(side) / 2.0;
                canvas
                    .put(Art::Disc, at, 0.16, Depth::Outline)
                    .tint(theme::BAD);
                canvas
                    .put(Art::Sprite(Sprite::Cross), at, 0.11, Depth::Words)
                    .tint(theme::SUNKEN);
            }
        }
    }
}
