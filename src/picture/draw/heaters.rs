//! Heaters, with their power and their turning fans.

use std::collections::{BTreeMap, HashMap};

use super::canvas::Wash;
use super::lettering::Lettering;
use super::room::turned;
use super::{Canvas, View};
use crate::picture::Sprite;
use crate::picture::colour::{GROUT, ON_FIXED_HEATER, ON_HEATER, TEXT};
use crate::picture::geometry::{FAN, FAN_OFFSET, HEATER, POWER_OFFSET, POWER_TEXT};
use crate::rules::{Board, Facing, Heater, Pos, Power};

/// The fan has three blades, so it looks the same again after this many steps of 40°.
const FAN_STEPS: u32 = 3;

/// All that decides how a heater looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Look {
    body: Sprite,
    facing: Facing,
    power: Power,
    fan_step: u32,
}

pub struct Heaters {
    view: View,
    all: BTreeMap<Pos, (Heater, Sprite)>,
    drawn: HashMap<Look, Canvas>,
}

impl Heaters {
    pub fn new(board: &Board, placement: &[Heater], view: View) -> Self {
        let fixed = board
            .fixed_heaters()
            .map(|heater| (heater, Sprite::FixedHeater));
        let placed = placement.iter().map(|&heater| (heater, Sprite::Heater));
        Self {
            view,
            all: fixed
                .chain(placed)
                .map(|entry| (entry.0.pos, entry))
                .collect(),
            drawn: HashMap::new(),
        }
    }

    /// Whether a chevron stands where the number at `pos` would run on.
    pub fn faces_up(&self, pos: Pos) -> bool {
        self.all
            .get(&pos)
            .is_some_and(|(heater, _)| heater.facing == Facing::Up)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, beat: u32, lettering: &mut Lettering) {
        let view = self.view;
        for &(Heater { pos, facing, power }, body) in self.all.values() {
            let look = Look {
                body,
                facing,
                power,
                fan_step: beat % FAN_STEPS,
            };
            let image = self.drawn.entry(look).or_insert_with(|| {
                if view.shows_art() {
                    look.in_full(view, lettering)
                } else {
                    arrowhead(facing, view.mark(self.all.len()))
                }
            });
            canvas.paste(image, image.around(view.centre(pos)));
        }
    }
}

impl Look {
    fn in_full(self, view: View, lettering: &mut Lettering) -> Canvas {
        let mut canvas = Canvas::new(view.cell, view.cell);
        let centre = [view.px(0.5); 2];
        // With no number beside it, a heater may fill its cell.
        let unit = view.px(if view.shows_figures() { 1.0 } else { 1.16 });
        let ahead = |cells: f32| turned(centre, self.facing, [cells * unit, 0.0]);
        let (degrees, [wide, high]) = match self.facing {
            Facing::Right => (0.0, [0.52, 0.46]),
            Facing::Down => (90.0, [0.46, 0.52]),
            Facing::Left => (180.0, [0.52, 0.46]),
            Facing::Up => (270.0, [0.46, 0.52]),
        };
        let shadow = [
            centre[0] - wide / 2.0 * unit,
            centre[1] + (0.05 - high / 2.0) * unit,
        ];
        canvas.rounded(
            shadow,
            [wide * unit, high * unit],
            0.12 * unit,
            Wash(GROUT, 0.4),
        );
        canvas.sprite(self.body, centre, HEATER * unit, degrees);
        canvas.sprite(
            Sprite::Fan,
            ahead(FAN_OFFSET),
            FAN * unit,
            self.fan_step as f32 * 40.0,
        );
        if view.lettered {
            let ink = if self.body == Sprite::Heater {
                ON_HEATER
            } else {
                ON_FIXED_HEATER
            };
            let digit = self.power.to_string();
            lettering.centre(
                &mut canvas,
                &digit,
                ahead(-POWER_OFFSET),
                POWER_TEXT * unit,
                ink,
            );
        }
        canvas
    }
}

fn arrowhead(facing: Facing, side: u32) -> Canvas {
    let mut canvas = Canvas::new(side, side);
    let side = side as f32;
    let points = [[-0.18, -0.22], [0.24, 0.0], [-0.18, 0.22], [-0.18, -0.22]]
        .map(|point| turned([side / 2.0; 2], facing, point.map(|v| v * side)));
    canvas.line(points, side * 0.46, GROUT);
    canvas.line(points, side * 0.22, TEXT);
    canvas
}
