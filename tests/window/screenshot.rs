//! The pixels on the screen, and the board among them.

use std::collections::HashMap;

use warmfront::picture::colour::{self, Rgb};
use warmfront::picture::geometry;
use warmfront::rules::{Pos, Size};

/// A pixel's place on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

#[derive(PartialEq)]
pub struct Screenshot {
    width: usize,
    pixels: Vec<Rgb>,
}

/// Whether two colours differ by no more than rounding.
pub fn alike(a: Rgb, b: Rgb) -> bool {
    a.0.abs_diff(b.0)
        .max(a.1.abs_diff(b.1))
        .max(a.2.abs_diff(b.2))
        <= 3
}

impl Screenshot {
    /// Reads the X window dump that Xvfb keeps its screen in.
    pub fn from_dump(dump: &[u8]) -> Self {
        let field =
            |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        let (header, width, height, colours) = (field(0), field(4), field(5), field(19));
        let pixels = dump[header + 12 * colours..]
            .chunks_exact(4)
            .take(width * height);
        Self {
            width,
            pixels: pixels.map(|bgr| Rgb(bgr[2], bgr[1], bgr[0])).collect(),
        }
    }

    pub fn at(&self, point: Point) -> Rgb {
        self.pixels[point.y * self.width + point.x]
    }

    /// Every pixel of this colour, row by row.
    pub fn find(&self, colour: Rgb) -> impl DoubleEndedIterator<Item = Point> {
        let matching =
            (0..self.pixels.len()).filter(move |&index| alike(self.pixels[index], colour));
        matching.map(|index| Point {
            x: index % self.width,
            y: index / self.width,
        })
    }

    /// Finds a board of `size` by its frame: the first and last long lines in the walls' colour.
    pub fn board(&self, size: Size) -> Option<Grid> {
        const LONG: usize = 100;
        let rows = self.pixels.chunks_exact(self.width).enumerate();
        let mut lines = rows.filter_map(|(y, row)| {
            let is_wall = |run: &[Rgb]| run.iter().all(|&pixel| alike(pixel, colour::WALL));
            Some((
                y,
                row.windows(LONG).position(is_wall)?,
                row.windows(LONG).rposition(is_wall)? + LONG,
            ))
        });
        let ((top, left, right), (bottom, ..)) = (lines.next()?, lines.next_back()?);
        let cell = (bottom + 1 - top) as f32 / (f32::from(size.rows) + geometry::WALL);
        let (width, height) = (cell * f32::from(size.cols), cell * f32::from(size.rows));
        let fits = ((right - left) as f32 - width).abs() < cell / 4.0;
        let corner = [
            ((left + right) as f32 - width) / 2.0,
            ((top + bottom + 1) as f32 - height) / 2.0,
        ];
        fits.then_some(Grid { corner, cell })
    }

    /// The commonest colour in a cell, leaving out the middle where its art stands.
    pub fn tint(&self, grid: Grid, pos: Pos) -> Rgb {
        let mut counts = HashMap::new();
        for step in 0..400_u16 {
            let [across, down] =
                [step % 20, step / 20].map(|part| 0.08 + 0.84 * f32::from(part) / 19.0);
            if (across - 0.5).hypot(down - 0.5) > 0.36 {
                let Rgb(red, green, blue) =
                    self.at(grid.point(f32::from(pos.row) + down, f32::from(pos.col) + across));
                *counts.entry([red, green, blue]).or_insert(0) += 1;
            }
        }
        let ([red, green, blue], _) = counts
            .into_iter()
            .max_by_key(|&(colour, count)| (count, colour))
            .unwrap();
        Rgb(red, green, blue)
    }
}

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    corner: [f32; 2],
    cell: f32,
}

impl Grid {
    /// The point this many cells down and across from the board's top left corner.
    pub fn point(self, down: f32, across: f32) -> Point {
        Point {
            x: (self.corner[0] + across * self.cell) as usize,
            y: (self.corner[1] + down * self.cell) as usize,
        }
    }

    pub fn centre(self, pos: Pos) -> Point {
        self.point(f32::from(pos.row) + 0.5, f32::from(pos.col) + 0.5)
    }
}
