//! The pixels on the screen, and the board among them.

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
    apart(a, b) <= 3
}

/// The most by which any channel differs.
pub fn apart(a: Rgb, b: Rgb) -> u8 {
    (a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))).max(a.2.abs_diff(b.2))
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

    /// Finds a board of `size` by the light line along the timber of its outer wall.
    pub fn board(&self, size: Size) -> Option<Grid> {
        const LONG: usize = 30;
        /// How far outside the floor that line lies, in cells.
        const REACH: f32 = 0.08;
        let rows = self.pixels.chunks_exact(self.width).enumerate();
        let lines = rows.filter_map(|(y, row)| {
            let is_line = |run: &[Rgb]| run.iter().all(|&it| alike(it, colour::TIMBER_LIGHT));
            let left = row.windows(LONG).position(is_line)?;
            Some([y, left, y + 1, row.windows(LONG).rposition(is_line)? + LONG])
        });
        let both = |a: [usize; 4], b: [usize; 4]| [a[0], a[1].min(b[1]), b[2], a[3].max(b[3])];
        let [top, left, bottom, right] = lines.reduce(both)?.map(|edge| edge as f32);
        let (rows, cols) = (f32::from(size.rows), f32::from(size.cols));
        let cell = (bottom - top) / (rows + geometry::OUTER_FACE + 2.0 * REACH);
        let fits = (right - left - cell * cols).abs() < cell / 2.0;
        let corner = [
            (left + right - cell * cols) / 2.0,
            bottom - (rows + REACH) * cell,
        ];
        fits.then_some(Grid { corner, cell })
    }

    /// The colour round the middle of a cell: neither the floor's darker grain nor a paler wisp.
    pub fn tint(&self, grid: Grid, pos: Pos) -> Rgb {
        let pixel = |step: u16| {
            let across = 0.32 + 0.04 * f32::from(step % 10);
            let down = 0.43 + 0.015 * f32::from(step / 10);
            self.at(grid.point(f32::from(pos.row) + down, f32::from(pos.col) + across))
        };
        let mut pixels: Vec<_> = (0..100).map(pixel).collect();
        pixels.sort_unstable_by_key(|&Rgb(_, _, blue)| blue);
        pixels[pixels.len() / 4]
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
