//! A slide's room, drawn among the panels because the one board is in use beneath them.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::slide::{Crossing, Slide};
use crate::game::board::View;
use crate::game::ui::theme::paint;
use crate::game::ui::{Art, Element, art, row, text, theme};
use crate::level::GoalSpec;
use crate::picture::{Mood, Palette, Sprite, colour, geometry};
use crate::rules::{Facing, Goal, Heater, Pos, Tile};

/// The most room that a diagram takes.
const ROOM: Vec2 = Vec2::new(400.0, 364.0);
const WALL: f32 = 5.0;
const GAP: f32 = 2.0;

pub fn diagram(slide: &Slide, palette: Palette) -> Element {
    let (board, size) = (slide.room.board(), slide.room.board().size());
    let cells = Vec2::new(size.cols.into(), size.rows.into());
    let pen = Pen {
        cell: (ROOM / cells).min_element().floor(),
        slide,
        palette,
    };
    let walls = board.walls().map(|edge| {
        let (pos, side) = edge.origin();
        let colour = if slide.cutting.contains(&edge) {
            theme::BAD
        } else {
            paint(colour::WALL)
        };
        let extent = WALL + outward(side).perp().abs() * pen.cell;
        (pen.put(View::centre(pos) + outward(side) / 2.0, extent)
            .round(WALL / 2.0))
        .fill(colour)
    });
    let frame = pen.put(cells / 2.0, cells * pen.cell + 2.0 * WALL);
    let layer = || row().cover();
    row()
        .size(cells.x * pen.cell, cells.y * pen.cell)
        .children([
            frame.round(7.0).border(WALL - 1.0, paint(colour::WALL)),
            layer().children(size.cells().map(|pos| pen.floor(pos))),
            layer().children(slide.room.goals().iter().map(|&goal| pen.goal(goal))),
            layer().children(slide.heaters.iter().map(|&heater| pen.heater(heater))),
            layer().children(walls),
            layer().children(slide.crossings.iter().map(|&it| pen.crossing(it))),
        ])
}

struct Pen<'a> {
    cell: f32,
    slide: &'a Slide,
    palette: Palette,
}

impl Pen<'_> {
    /// A box of `size` pixels that centres its children on a point of the board.
    fn put(&self, at: Vec2, size: Vec2) -> Element {
        let corner = at * self.cell - size / 2.0;
        let placed = row().at(px(corner.x), px(corner.y));
        placed.size(size.x, size.y).centred()
    }

    fn on(&self, at: Vec2, child: Element) -> Element {
        self.put(at, Vec2::ZERO).child(child)
    }

    fn sprite(&self, sprite: Sprite, share: f32) -> Element {
        art(Art::Sprite(sprite), share * self.cell).ink(Color::WHITE)
    }

    fn floor(&self, pos: Pos) -> Element {
        let (slide, board) = (self.slide, self.slide.room.board());
        let square = self.put(View::centre(pos), Vec2::splat(self.cell - GAP));
        if board.tile(pos) == Tile::Solid {
            return square
                .fill(paint(colour::BRICK))
                .border(3.0, paint(colour::WALL));
        }
        let degrees = slide.degrees[board.size().index(pos)];
        let share = degrees as f32 / slide.top as f32;
        let number = text(format!("{degrees}°"), 15.0).bold().one_line();
        let number = number.ink(paint(self.palette.ink(share)));
        // Where there is room for both, a number keeps out of a picture's way.
        let number = if self.cell > 70.0 {
            number.at(px(4), px(2))
        } else {
            number
        };
        let socket = (board.tile(pos) == Tile::Socket).then(|| self.sprite(Sprite::Socket, 1.0));
        let outlined = slide.outlined.contains(&pos);
        square
            .round(4.0)
            .fill(paint(self.palette.tint(share)))
            .border(2.0, if outlined { slide.ink } else { Color::NONE })
            .child(socket)
            .child((degrees > 0 || outlined && self.cell > 70.0).then_some(number))
    }

    fn goal(&self, goal: Goal) -> Element {
        let degrees = self.slide.degrees[self.slide.room.board().size().index(goal.pos)];
        let picture = Sprite::Goal(
            GoalSpec::new(goal.band).picture(),
            Mood::of(goal.band, degrees),
        );
        let at = View::centre(goal.pos);
        let disc = art(Art::Disc, 2.0 * geometry::GOAL_RING * self.cell).ink(theme::SUNKEN);
        row().cover().children([
            self.on(at, disc),
            self.on(at, self.sprite(picture, geometry::GOAL_ART)),
            self.on(at + Vec2::Y * geometry::PILL_Y, tag(goal.band.to_string())),
        ])
    }

    fn heater(&self, heater: Heater) -> Element {
        let (at, ahead) = (View::centre(heater.pos), outward(heater.facing));
        let body = turned(self.sprite(Sprite::Heater, geometry::HEATER), heater.facing);
        let power = text(heater.power.to_string(), 14.0).bold().one_line();
        row().cover().children([
            self.on(at, body),
            self.on(
                at + ahead * geometry::FAN_OFFSET,
                self.sprite(Sprite::Fan, geometry::FAN),
            ),
            self.on(
                at - ahead * geometry::POWER_OFFSET,
                power.ink(paint(colour::ON_HEATER)),
            ),
        ])
    }

    fn crossing(&self, crossing: Crossing) -> Element {
        let at = View::centre(crossing.from) + outward(crossing.side) / 2.0;
        let arrow = ["↑", "→", "↓", "←"][crossing.side as usize];
        let sign = match crossing.amount {
            Some(amount) => tag(format!("{arrow} {amount}")),
            None => turned(self.sprite(Sprite::Chevron, 0.3), crossing.side),
        };
        self.on(at, sign)
    }
}

fn outward(side: Facing) -> Vec2 {
    [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][side as usize]
}

/// Turns a picture that points right.
fn turned(picture: Element, facing: Facing) -> Element {
    let turn = Rot2::radians((facing as u8 as f32 - 1.0) * FRAC_PI_2);
    picture.with(UiTransform::from_rotation(turn)).keyed(facing)
}

fn tag(words: String) -> Element {
    let pill = row().height(20.0).pad(7.0, 0.0).round(10.0);
    pill.fill(theme::SUNKEN)
        .child(text(words, theme::SMALL).bold().one_line())
}
