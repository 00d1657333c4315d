//! A board at one moment of a run.

use super::Canvas;
use super::canvas::Wash;
use super::floor;
use super::goals::Goals;
use super::heaters::Heaters;
use super::lettering::Lettering;
use crate::level::Level;
use crate::picture::colour::{GROUT, TEXT};
use crate::picture::geometry::{NUMBER_BESIDE_CHEVRON, NUMBER_INSET, NUMBER_TEXT, WALL};
use crate::picture::{Palette, Scale};
use crate::rules::{Degrees, Facing, Frame, Heater, Pos, Size};

/// Where a board lies on a canvas, and how much of it can be made out.
#[derive(Clone, Copy)]
pub struct View {
    /// The top left corner of the first cell.
    pub origin: [i32; 2],
    /// The side of a cell, in pixels.
    pub cell: u32,
    /// Whether text is wanted at all.
    pub lettered: bool,
}

impl View {
    /// The pixels in a length given in cells.
    pub fn px(self, cells: f32) -> f32 {
        cells * self.cell as f32
    }

    /// The top left pixel of a cell.
    pub fn corner(self, pos: Pos) -> [i32; 2] {
        let ([x, y], cell) = (self.origin, self.cell as i32);
        [x + i32::from(pos.col) * cell, y + i32::from(pos.row) * cell]
    }

    pub fn centre(self, pos: Pos) -> [f32; 2] {
        self.corner(pos).map(|v| v as f32 + self.px(0.5))
    }

    /// The width and height of a whole board.
    pub fn extent(self, size: Size) -> [u32; 2] {
        [size.cols, size.rows].map(|cells| u32::from(cells) * self.cell)
    }

    /// The thickness of a wall, in whole pixels so that it is crisp.
    pub fn wall(self) -> u32 {
        (self.px(WALL).round() as u32).max(1)
    }

    /// Whether the arrows of mixing are large enough to tell apart.
    pub fn shows_arrows(self) -> bool {
        self.cell >= 64
    }

    /// Whether numbers and ranges are large enough to read.
    pub fn shows_figures(self) -> bool {
        self.lettered && self.cell >= 44
    }

    /// Whether heaters and goals are drawn as themselves, and not as plain marks.
    pub fn shows_art(self) -> bool {
        self.cell >= if self.lettered { 20 } else { 12 }
    }

    /// The side of one of `count` plain marks. A few may outgrow their cells, to be found.
    pub fn mark(self, count: usize) -> u32 {
        match (count, self.lettered) {
            (..=256, true) => self.cell.max(12),
            (..=32, false) => self.cell.max(5),
            _ => self.cell,
        }
    }
}

/// What changes from frame to frame.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// The temperatures that numbers and goals show.
    pub cells: &'a [Degrees],
    /// The temperatures that the colours are leaving, and how far they have come, from 0 to 1.
    pub glide: (&'a [Degrees], f32),
    /// The tick's phases, for the arrows of mixing.
    pub phases: Option<&'a Frame>,
    /// How many frames the fans have turned for.
    pub beat: u32,
    /// The most steps that the ramp may have, if it has more degrees than that.
    pub shades: Option<i32>,
}

impl<'a> Moment<'a> {
    /// A room at rest.
    pub fn still(cells: &'a [Degrees]) -> Self {
        Self {
            cells,
            glide: (cells, 1.0),
            phases: None,
            beat: 0,
            shades: None,
        }
    }
}

/// Draws one level again and again, keeping what does not change.
pub struct Room<'a> {
    level: &'a Level,
    view: View,
    palette: Palette,
    scale: Scale,
    tile: Canvas,
    fittings: Canvas,
    heaters: Heaters,
    goals: Goals<'a>,
    lettering: Lettering,
}

impl<'a> Room<'a> {
    pub fn new(
        level: &'a Level,
        placement: &[Heater],
        palette: Palette,
        scale: Scale,
        view: View,
    ) -> Self {
        let board = level.puzzle().board();
        Self {
            level,
            view,
            palette,
            scale,
            tile: floor::tile(view),
            fittings: floor::fittings(board, placement, view),
            heaters: Heaters::new(board, placement, view),
            goals: Goals::new(level, view),
            lettering: Lettering::bold(),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, moment: Moment) {
        let (view, size) = (self.view, self.level.puzzle().board().size());
        canvas.block(view.origin, view.extent(size), GROUT);
        for pos in size.cells() {
            let tint = self.palette.tint(self.share(moment, pos));
            canvas.stencil(&self.tile, view.corner(pos), tint);
        }
        canvas.paste(
            &self.fittings,
            view.origin.map(|v| v - floor::overhang(view) as i32),
        );
        if let Some(phases) = moment.phases {
            self.arrows(canvas, phases);
        }
        self.heaters.draw(canvas, moment.beat, &mut self.lettering);
        self.goals.draw(canvas, moment.cells, &mut self.lettering);
        if view.shows_figures() {
            self.numbers(canvas, moment);
        }
    }

    fn share(&self, moment: Moment, pos: Pos) -> f32 {
        let index = self.level.puzzle().board().size().index(pos);
        let (before, progress) = moment.glide;
        let [from, to] = [before, moment.cells].map(|cells| self.scale.share(cells[index] as f32));
        let share = from * (1.0 - progress) + to * progress;
        match moment.shades {
            Some(shades) if self.scale.top() > shades => {
                (share * shades as f32).round() / shades as f32
            }
            _ => share,
        }
    }

    fn numbers(&mut self, canvas: &mut Canvas, moment: Moment) {
        let (view, openings) = (self.view, self.level.puzzle().openings());
        let (inset, size) = (view.px(NUMBER_INSET), view.px(NUMBER_TEXT).max(10.0));
        let enlarged = size > view.px(NUMBER_TEXT);
        for (pos, degrees) in openings.size().cells().zip(moment.cells) {
            if !openings.is_solid(pos) {
                let [x, y] = view.corner(pos).map(|v| v as f32 + inset);
                let ink = self.palette.ink(self.share(moment, pos));
                let baseline = [x + view.px(0.02), y + view.px(NUMBER_TEXT).max(size * 0.85)];
                let mut text = format!("{degrees}°");
                let room = view.px(if self.heaters.faces_up(pos) {
                    NUMBER_BESIDE_CHEVRON
                } else {
                    1.0 - 2.0 * NUMBER_INSET
                });
                // The degree sign is the first thing to go where space is short.
                if enlarged || self.lettering.width(&text, size) > room {
                    text.pop();
                }
                let size = size * (room / self.lettering.width(&text, size)).min(1.0);
                self.lettering.write(canvas, &text, baseline, size, ink);
            }
        }
    }

    /// A chevron on each edge that heat crossed, larger for more.
    fn arrows(&self, canvas: &mut Canvas, phases: &Frame) {
        let (view, openings) = (self.view, self.level.puzzle().openings());
        let strong = (self.scale.top() as f32 / 6.0).max(2.0);
        for pos in openings.size().cells() {
            for side in Facing::ALL {
                let Some(lost @ ..0) = phases.inflow(openings, pos, side) else {
                    continue;
                };
                let reach = view.px(0.03 + 0.045 * (-lost as f32 / strong).min(1.0));
                let points = [[-0.5, -1.0], [0.5, 0.0], [-0.5, 1.0]].map(|[ahead, aside]| {
                    turned(
                        view.centre(pos),
                        side,
                        [view.px(0.5) + ahead * reach, aside * reach],
                    )
                });
                canvas.line(points, reach * 0.3 + view.px(0.03), Wash(GROUT, 0.5));
                canvas.line(points, reach * 0.3 + view.px(0.008), TEXT);
            }
        }
    }
}

/// The point that lies `ahead` of a centre and `aside` to its right, for one who looks `facing`.
pub fn turned([x, y]: [f32; 2], facing: Facing, [ahead, aside]: [f32; 2]) -> [f32; 2] {
    match facing {
        Facing::Right => [x + ahead, y + aside],
        Facing::Down => [x - aside, y + ahead],
        Facing::Left => [x - ahead, y - aside],
        Facing::Up => [x + aside, y - ahead],
    }
}
