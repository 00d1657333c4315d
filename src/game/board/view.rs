//! Where the board lies in the window, and how a zoom or a pan changes that.

use bevy::prelude::*;

use crate::picture::geometry::{ahead, centre, house};
use crate::picture::scene::{Lens, Medium, Turn};
use crate::picture::{Palette, Scale};
use crate::rules::{Facing, Pos, Size};

/// The widest that a zoom makes a cell, in the interface's own pixels.
pub(super) const LARGEST_CELL: f32 = 150.0;

/// The map between the window, in logical pixels, and the board, in cells from its top left corner.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct View {
    /// The part of the window that the house is fitted to; empty on a screen with none.
    pub stage: Rect,
    /// Where the board's top left corner is.
    pub origin: Vec2,
    /// The side of a cell.
    pub cell: f32,
    /// Physical pixels to a logical one.
    pub density: f32,
    pub(super) window: Vec2,
    pub(super) size: Size,
    pub(super) is_turned: bool,
    pub(super) giving_way: GivingWay,
    /// The zoom beyond fitting, and the point of the board, as it is shown, at the middle of the stage.
    pub(super) closer: Option<(f32, Vec2)>,
}

/// How far the house has moved over, to leave room on its right.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct GivingWay {
    /// The width of night on either side of it when it has not.
    pub night: f32,
    /// How much of the stage it has given up.
    pub margin: f32,
    /// While it is moving, the side of a cell in physical pixels with the whole stage to itself.
    pub from_cell: Option<f32>,
}

impl View {
    /// The middle of `pos`, in cells.
    pub fn centre(pos: Pos) -> Vec2 {
        centre(pos)
    }

    pub fn to_board(&self, window: Vec2) -> Vec2 {
        self.to_scene(window).turned_if(self.is_turned)
    }

    /// The point of the board as it is shown.
    fn to_scene(&self, window: Vec2) -> Vec2 {
        (window - self.origin) / self.cell.max(f32::EPSILON)
    }

    /// Whether rows and columns are exchanged, as they are for a wide room in a tall window.
    pub fn is_turned(&self) -> bool {
        self.is_turned
    }

    pub fn to_window(&self, board: Vec2) -> Vec2 {
        self.origin + board.turned_if(self.is_turned) * self.cell
    }

    /// Turns a direction on screen, such as an arrow key's, into the board's, or the other way
    /// round. They differ while a wide room in a tall window has its rows and columns exchanged.
    /// Points need no such call: every other method here allows for it.
    pub fn facing(&self, facing: Facing) -> Facing {
        facing.turned_if(self.is_turned)
    }

    /// The part of the window that a cell covers.
    pub fn bounds(&self, pos: Pos) -> Rect {
        Rect::from_center_size(self.to_window(Self::centre(pos)), Vec2::splat(self.cell))
    }

    /// The part of the window that the house covers, outer wall and all.
    pub fn house(&self) -> Rect {
        let Rect { min, max } = house(self.size.turned_if(self.is_turned));
        Rect::from_corners(self.origin + min * self.cell, self.origin + max * self.cell)
    }

    /// The width of night beside the house while it has the whole stage.
    pub fn night_beside(&self) -> f32 {
        self.giving_way.night
    }

    /// The middle of the part of the stage that the house has.
    pub(super) fn middle(&self) -> Vec2 {
        self.stage.center() - Vec2::X * self.giving_way.margin / 2.0
    }

    /// The side of a cell, in physical pixels, for which drawings are made. They take long to
    /// make, so a zoom passes through a few sizes of them, and a house that gives way through none.
    pub(super) fn cell_of_drawings(&self) -> f32 {
        let cell = self.cell * self.density;
        match self.is_zoomed() {
            true => ((2.0 * cell.log2()).ceil() / 2.0).exp2(),
            false => self.giving_way.from_cell.unwrap_or(cell),
        }
    }

    /// The cell under a point of the window.
    pub fn cell_at(&self, window: Vec2) -> Option<Pos> {
        let at = self.to_board(window);
        let pos = Pos::new(at.y as u16, at.x as u16);
        (at.min_element() >= 0.0 && self.size.contains(pos)).then_some(pos)
    }

    /// The side of `pos` by which a drag to the point `window` has left it, if it has.
    pub fn pull(&self, pos: Pos, window: Vec2) -> Option<Facing> {
        let offset = self.to_board(window) - Self::centre(pos);
        Facing::ALL
            .into_iter()
            .find(|&side| offset.dot(ahead(side)) >= offset.abs().max_element().max(0.5))
    }

    /// Whether part of the board is out of sight, or could be.
    pub fn is_zoomed(&self) -> bool {
        self.closer.is_some()
    }

    /// Whether cells are large enough for pictures.
    pub fn is_detailed(&self) -> bool {
        Medium::Window.shows_art(self.cell)
    }

    /// The cells on screen, if they are large enough for pictures.
    pub fn detailed_cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let (turn, is_detailed) = (self.is_turned, self.is_detailed());
        let shown = self
            .lens(default(), Scale::new(1))
            .cells(self.size.turned_if(turn));
        (shown.take_while(move |_| is_detailed)).map(move |pos| pos.turned_if(turn))
    }

    /// How the scene is seen from here, in these colours.
    pub(super) fn lens(&self, palette: Palette, scale: Scale) -> Lens {
        Lens {
            density: self.density,
            sight: Rect::from_corners(self.to_scene(Vec2::ZERO), self.to_scene(self.window)),
            ..Lens::new(Medium::Window, self.cell, palette, scale)
        }
    }

    /// Moves the board by `offset` pixels, if it is zoomed.
    pub fn pan(&mut self, offset: Vec2) {
        if let Some((_, middle)) = &mut self.closer {
            *middle -= offset / self.cell.max(f32::EPSILON);
        }
    }

    /// Pans just far enough to bring `pos` on screen.
    pub fn reveal(&mut self, pos: Pos) {
        let at = self.to_window(Self::centre(pos));
        let room = (self.middle() - self.stage.min - self.cell).max(Vec2::ZERO);
        self.pan(at.clamp(self.middle() - room, self.middle() + room) - at);
    }

    pub(super) fn zoom_to_fit(&mut self) {
        self.closer = None;
    }

    /// Zooms by `factor`, keeping still the point of the window `about`.
    pub(super) fn zoom(&mut self, factor: f32, about: Vec2, largest_cell: f32) {
        if self.cell > 0.0 {
            let factor = factor.min((largest_cell / self.cell).max(1.0));
            let zoom = self.closer.map_or(1.0, |(zoom, _)| zoom) * factor;
            let middle = self.to_scene(about) + (self.middle() - about) / (self.cell * factor);
            self.closer = (zoom > 1.01).then_some((zoom, middle));
        }
    }
}
