//! How a room is looked at: how large, in which colours, and what that leaves legible.

use bevy::math::{Rect, Vec2};

use crate::picture::geometry::{GAP, PILL_HEIGHT, PILL_TEXT, POWER_TEXT, WALL};
use crate::picture::{Palette, Scale, font};
use crate::rules::{Pos, Size};

/// Where a scene will be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// The board in the game. Its floor is drawn by a shader, numbers, arrows and dots included.
    Window,
    /// A PNG, or a frame of a GIF.
    Picture,
    /// A level's card, which has no text.
    Thumbnail,
    /// An example on the rules page, in which the numbers matter most.
    Diagram,
}

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub medium: Medium,
    /// The side of a cell in logical pixels.
    pub cell: f32,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// The part of the board that can be seen.
    pub sight: Rect,
    pub palette: Palette,
    pub scale: Scale,
    /// The most steps that the ramp may have, if it has more degrees than that.
    pub shades: Option<i32>,
    /// Whether cells are to show their numbers, where those fit.
    pub numbers: bool,
}

impl Lens {
    /// A look at the whole board.
    pub fn new(medium: Medium, cell: f32, palette: Palette, scale: Scale) -> Self {
        Self {
            medium,
            cell,
            density: 1.0,
            sight: Rect::from_corners(Vec2::ZERO, Vec2::MAX),
            palette,
            scale,
            shades: None,
            numbers: true,
        }
    }

    /// Those of `all`, which are sorted by cell, that lie within `reach` cells of what is seen.
    pub(super) fn near<T>(self, all: &[(Pos, T)], reach: f32) -> impl Iterator<Item = &(Pos, T)> {
        let (first, last) = self.corners(reach);
        let start = all.partition_point(|(pos, _)| pos.row < first.row);
        let rows = all[start..].iter();
        rows.take_while(move |(pos, _)| pos.row < last.row)
            .filter(move |(pos, _)| (first.col..last.col).contains(&pos.col))
    }

    /// The cells in sight, on a board of `size`.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Pos> {
        let (first, last) = self.corners(0.0);
        let (rows, cols) = (last.row.min(size.rows), last.col.min(size.cols));
        (first.row..rows).flat_map(move |row| (first.col..cols).map(move |col| Pos::new(row, col)))
    }

    /// The first cell in sight, and the one past the last. None is while pieces are only dots.
    fn corners(self, reach: f32) -> (Pos, Pos) {
        let cell = |at: Vec2| Pos::new(at.y as u16, at.x as u16);
        let first = cell((self.sight.min - reach).floor());
        let last = cell((self.sight.max + reach).ceil());
        (first, if self.shows_dots() { first } else { last })
    }

    /// Whether pieces are dots in the floor, which cost nothing however many there are. Pieces
    /// that are neither dots nor art are plain signs.
    pub(super) fn shows_dots(self) -> bool {
        self.medium == Medium::Window && !self.medium.shows_art(self.cell)
    }

    /// Whether a piece leaves room in its cell for a number and a tag. If not, it may fill it.
    pub(super) fn has_figures(self) -> bool {
        match self.medium {
            Medium::Window | Medium::Diagram => true,
            Medium::Picture => self.cell >= 44.0,
            Medium::Thumbnail => false,
        }
    }

    /// The side of one of `count` plain signs. A few may outgrow their cells, to be found.
    pub(super) fn sign(self, count: usize) -> f32 {
        match (self.medium, count) {
            (Medium::Window, _) => (7.0 / self.cell).max(0.8),
            (Medium::Picture, ..=256) => (12.0 / self.cell).max(1.0),
            (Medium::Thumbnail, ..=32) => (5.0 / self.cell).max(1.0),
            (Medium::Picture | Medium::Thumbnail | Medium::Diagram, _) => 1.0,
        }
    }

    /// The thickness of a wall in physical pixels. Only the shader can keep a fraction crisp.
    pub fn wall(self) -> f32 {
        let cell = self.cell * self.density;
        match self.medium {
            Medium::Window => (cell * WALL).max((cell / 3.0).min(2.0)),
            Medium::Picture | Medium::Thumbnail => (cell * WALL).round().max(1.0),
            Medium::Diagram => (5.0 * self.density).round(),
        }
    }

    /// The grout between two tiles in physical pixels, unless it would be most of the picture.
    pub(super) fn gap(self) -> f32 {
        match (self.medium, self.cell * self.density) {
            (_, ..10.0) => 0.0,
            (Medium::Diagram, _) => 6.0 * self.density,
            (_, cell) => (cell * GAP).max(1.0),
        }
    }

    /// The font size of the power on a heater that is `zoom` times its usual size, if it has one.
    pub(super) fn power_font(self, zoom: f32) -> Option<f32> {
        let pixels = self.cell * zoom * POWER_TEXT;
        match self.medium {
            Medium::Window => (pixels >= 6.5).then_some(pixels.max(10.0)),
            Medium::Picture => Some(pixels),
            Medium::Thumbnail => None,
            Medium::Diagram => Some(14.0),
        }
    }

    /// The font size of a tag.
    pub(super) fn tag_font(self) -> f32 {
        match self.medium {
            Medium::Window => (self.cell * PILL_TEXT).max(10.0),
            Medium::Picture | Medium::Thumbnail => (self.cell * PILL_TEXT).max(9.0),
            Medium::Diagram => 12.0,
        }
    }

    /// The size of the tag that holds `words`.
    pub(super) fn tag_size(self, words: &str) -> Vec2 {
        let size = if self.medium == Medium::Window {
            Vec2::new(0.56 * words.chars().count() as f32 + 0.8, 1.45)
        } else {
            Vec2::new(font::width(words) + 1.0, PILL_HEIGHT / PILL_TEXT)
        };
        size * self.tag_font() / self.cell
    }
}

impl Medium {
    /// Whether heaters and goals are drawn as themselves in cells of this many logical pixels.
    pub fn shows_art(self, cell: f32) -> bool {
        match self {
            Self::Window => cell >= 16.0,
            Self::Picture => cell >= 20.0,
            Self::Thumbnail | Self::Diagram => cell >= 12.0,
        }
    }

    /// Whether the arrows of mixing can be told apart in such cells.
    pub fn shows_arrows(self, cell: f32) -> bool {
        match self {
            Self::Window => cell >= 28.0,
            Self::Picture | Self::Thumbnail | Self::Diagram => cell >= 64.0,
        }
    }
}
