//! Goals: a picture in a ring that fills as the cell warms, over a pill that states the range.

use std::collections::HashMap;

use super::lettering::Lettering;
use super::{Canvas, View};
use crate::level::Level;
use crate::picture::colour::{BAD, COLD, GOOD, RAISED, Rgb, SUNKEN, TEXT};
use crate::picture::geometry::{
    GOAL_ART, GOAL_CENTRE_Y, GOAL_RING, GOAL_RING_WIDTH, PILL_HEIGHT, PILL_TEXT, PILL_Y,
};
use crate::picture::{Mood, Sprite, goal_labels};
use crate::rules::{Degrees, Goal};

/// The smallest font size that a pill is written in.
const SMALLEST_TEXT: f32 = 9.0;

pub struct Goals<'a> {
    level: &'a Level,
    view: View,
    /// One for each goal, or none where they could not be read.
    labels: Vec<String>,
    /// By picture and the colour of the ring.
    badges: HashMap<(Sprite, Rgb), Canvas>,
}

impl<'a> Goals<'a> {
    pub fn new(level: &'a Level, view: View) -> Self {
        let labels = view.shows_figures().then(|| goal_labels(level.puzzle()));
        Self {
            level,
            view,
            labels: labels.unwrap_or_default(),
            badges: HashMap::new(),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cells: &[Degrees], lettering: &mut Lettering) {
        let (view, puzzle) = (self.view, self.level.puzzle());
        // With no number above it and no pill below, a goal may fill its cell.
        let (unit, drop) = if view.shows_figures() {
            (view.px(1.0), view.px(GOAL_CENTRE_Y))
        } else {
            (view.px(0.45 / GOAL_RING), 0.0)
        };
        for (index, goal) in puzzle.goals().iter().enumerate() {
            let degrees = cells[puzzle.board().size().index(goal.pos)];
            let picture = self.level.draft().goal(goal.letter).picture();
            let sprite = Sprite::Goal(picture, Mood::of(goal.band, degrees));
            let ring = match (goal.band.too_warm(degrees), goal.band.too_cold(degrees)) {
                (true, _) => BAD,
                (_, true) => COLD,
                _ => GOOD,
            };
            let image = self.badges.entry((sprite, ring)).or_insert_with(|| {
                if view.shows_art() {
                    // A cold ring is a track for the goal's progress, but a thumbnail shows none.
                    let dimmed = ring == COLD && view.lettered;
                    badge(
                        sprite,
                        if dimmed { RAISED.mix(COLD, 0.2) } else { ring },
                        unit,
                    )
                } else {
                    dot(ring, view.mark(puzzle.goals().len()))
                }
            });
            let [x, y] = view.centre(goal.pos);
            if ring == BAD && view.shows_figures() {
                let corners = [
                    [-1.0, -1.0],
                    [1.0, -1.0],
                    [1.0, 1.0],
                    [-1.0, 1.0],
                    [-1.0, -1.0],
                ];
                let outline = corners
                    .map(|[across, down]| [x + across * 0.465 * unit, y + down * 0.465 * unit]);
                canvas.line(outline, GOAL_RING_WIDTH * unit, BAD);
            }
            let corner = image.around([x, y + drop]);
            canvas.paste(image, corner);
            if view.shows_art() && ring == COLD && degrees > 0 {
                let centre = corner.map(|v| v as f32 + image.width() as f32 / 2.0);
                let radius = (GOAL_RING - GOAL_RING_WIDTH / 2.0) * unit;
                let share = degrees as f32 / goal.band.min as f32;
                canvas.arc(centre, radius, share, GOAL_RING_WIDTH * unit, COLD);
            }
            if let Some(label) = self.labels.get(index) {
                pill(canvas, view, goal, label, lettering);
            }
        }
    }
}

/// A picture on its disc.
fn badge(sprite: Sprite, ring: Rgb, unit: f32) -> Canvas {
    let side = 2 * (GOAL_RING * unit).ceil() as u32;
    let (mut canvas, centre) = (Canvas::new(side, side), [side as f32 / 2.0; 2]);
    canvas.disc(centre, GOAL_RING * unit, ring);
    canvas.disc(centre, (GOAL_RING - GOAL_RING_WIDTH) * unit, SUNKEN);
    let side = 2.0 * (GOAL_ART * unit / 2.0).round();
    let mut art = Canvas::new(side as u32, side as u32);
    art.sprite(sprite, [side / 2.0; 2], side, 0.0);
    canvas.paste(&art, art.around(centre));
    canvas
}

/// A goal too small for its picture: hollow while cold, full once met, and square when spoiled.
fn dot(colour: Rgb, side: u32) -> Canvas {
    let mut canvas = Canvas::new(side, side);
    let side = side as f32;
    let roundness = if colour == BAD { 0.0 } else { side };
    canvas.rounded([0.0; 2], [side; 2], roundness, SUNKEN);
    canvas.rounded([side * 0.12; 2], [side * 0.76; 2], roundness, colour);
    if colour == COLD {
        canvas.disc([side / 2.0; 2], side * 0.2, SUNKEN);
    }
    canvas
}

/// The label and the range, or as much of them as fits the cell.
fn pill(canvas: &mut Canvas, view: View, goal: &Goal, label: &str, lettering: &mut Lettering) {
    let size = view.px(PILL_TEXT).max(SMALLEST_TEXT);
    let height = (size * PILL_HEIGHT / PILL_TEXT).min(view.px(0.24)).round();
    let width = |text: &str| (lettering.width(text, size) + height * 0.7).round();
    let text = [format!("{label}  {}", goal.band), goal.band.to_string()]
        .into_iter()
        .find(|text| width(text) <= view.px(0.92))
        .unwrap_or_else(|| label.to_owned());
    let (width, [x, y]) = (width(&text), view.centre(goal.pos));
    let top = (y + view.px(PILL_Y + PILL_HEIGHT / 2.0) - height).round();
    canvas.rounded([x - width / 2.0, top], [width, height], height, SUNKEN);
    lettering.centre(canvas, &text, [x, top + height / 2.0], size, TEXT);
}
