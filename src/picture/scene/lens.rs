//! How a room is looked at: how large, in which colours, and what that leaves legible.

use bevy::math::{Rect, Vec2};

use super::words::Words;
use crate::picture::colour::Rgb;
use crate::picture::{Palette, Scale};
use crate::rules::{Pos, Size};

/// No number is written smaller than this many logical pixels.
const SMALLEST_FONT: f32 = 11.0;

/// Where a scene will be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// The board in the game.
    Window,
    /// A PNG, or a frame of a GIF.
    Picture,
    /// A level's card: the house alone, with no text.
    Thumbnail,
    /// An example on the rules page: the floor alone, on which the numbers matter most.
    Diagram,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub medium: Medium,
    /// The side of a cell in logical pixels.
    pub cell: f32,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// The part of the board, and of the night round it, that can be seen.
    pub sight: Rect,
    pub palette: Palette,
    /// The temperature at the top of the ramp.
    pub top: f32,
    /// How many steps the ramp has, if it is not smooth.
    pub steps: Option<u8>,
    /// Whether cells are to show their numbers, where those fit.
    pub numbers: bool,
    /// Whether goals and thermostats show the characters that stand for them on the map.
    pub letters: bool,
}

impl Lens {
    /// A look at the whole board.
    pub fn new(medium: Medium, cell: f32, palette: Palette, scale: Scale) -> Self {
        Self {
            medium,
            cell,
            density: 1.0,
            sight: Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(u16::MAX.into())),
            palette,
            top: scale.top() as f32,
            steps: None,
            numbers: true,
            letters: false,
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

    /// The cells of a board of `size` that are in sight, or could reach into it.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Pos> + Clone {
        let (first, last) = self.span(size);
        let row = move |row| (first.col..last.col).map(move |col| Pos::new(row, col));
        (first.row..last.row).flat_map(row)
    }

    /// The first of those cells, and the one past the last.
    pub(super) fn span(self, size: Size) -> (Pos, Pos) {
        let within = |pos: Pos| Pos::new(pos.row.min(size.rows), pos.col.min(size.cols));
        let (first, last) = self.corners(1.0);
        (within(first), within(last))
    }

    fn corners(self, reach: f32) -> (Pos, Pos) {
        let cell = |at: Vec2| Pos::new(at.y as u16, at.x as u16);
        let seen = self.sight.inflate(reach);
        (cell(seen.min.floor()), cell(seen.max.ceil()))
    }

    /// Whether things are drawn as themselves. If not, the floor is plain tints, lines and dots.
    pub fn shows_art(self) -> bool {
        self.medium.shows_art(self.cell)
    }

    /// Whether there is room for what only decorates.
    pub(super) fn shows_ornament(self) -> bool {
        self.cell >= 32.0 || self.medium == Medium::Thumbnail && self.shows_art()
    }

    /// Whether a cell has room for a number.
    pub(super) fn shows_words(self) -> bool {
        self.medium != Medium::Thumbnail && self.cell >= 24.0
    }

    /// Whether a cell has room for a number beside what stands on it.
    pub(super) fn shows_notes(self) -> bool {
        self.medium != Medium::Thumbnail && self.cell >= 34.0
    }

    /// Whether such a number can have a plate, and still leave most of that thing in sight.
    pub(super) fn shows_plates(self) -> bool {
        self.cell >= 56.0
    }

    /// `words` on such a plate, or else in the lighter of its two colours and a halo of the darker.
    pub(super) fn note(self, words: Words, fill: Rgb, rim: Rgb) -> Words {
        match self.shows_plates() {
            true => words.on(fill, rim),
            false if fill.luminance() < words.ink.luminance() => words.haloed(fill),
            false => Words::bare(words.text, fill).haloed(words.ink),
        }
    }

    /// Whether the house stands in its night.
    pub(super) fn shows_night(self) -> bool {
        matches!(self.medium, Medium::Window | Medium::Picture)
    }

    /// This many logical pixels, in cells.
    pub(super) fn pixels(self, count: f32) -> f32 {
        count / self.cell
    }

    /// A font of this `size` in cells, or the smallest that can be read.
    pub(super) fn font(self, size: f32) -> f32 {
        let extra = 2.0 * f32::from(self.medium == Medium::Diagram);
        size.max(self.pixels(SMALLEST_FONT + extra))
    }

    /// The side of a plain sign, which may outgrow its cell in order to be found.
    pub(super) fn sign(self) -> f32 {
        let least = if self.shows_night() { 10.0 } else { 5.0 };
        self.pixels(least).max(1.0)
    }
}

impl Medium {
    /// Whether things are drawn as themselves in cells of this many logical pixels.
    pub fn shows_art(self, cell: f32) -> bool {
        match self {
            Self::Window | Self::Picture => cell >= 16.0,
            Self::Thumbnail | Self::Diagram => cell >= 8.0,
        }
    }
}
