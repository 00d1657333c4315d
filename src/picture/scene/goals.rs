//! Goals: a picture that reacts, in a ring that fills, over a tag that states the range.

use std::f32::consts::PI;

use bevy::math::Vec2;

use super::plan::ShownGoal;
use super::sketch::Sketch;
use super::{Animation, Layer, Medium};
use crate::picture::colour::{ACCENT, BAD, COLD, GOOD, MUTED, Rgb, SUNKEN, WHITE, Wash};
use crate::picture::geometry::{GOAL_ART, GOAL_CENTRE_Y, GOAL_RING, PILL_Y, centre};
use crate::picture::{Art, Mood, Sprite};
use crate::rules::{Band, Degrees, Goal};

pub(super) fn draw(sketch: &mut Sketch, mut animation: Option<&mut Animation>) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    for (pos, shown) in lens.near(&plan.goals, 0.0) {
        let degrees = sketch.warmth.degrees(plan.size().index(*pos));
        if !lens.medium.shows_art(lens.cell) {
            draw_sign(sketch, shown.goal, degrees);
            continue;
        }
        let (zoom, at) = if lens.has_figures() {
            draw_tag(sketch, shown);
            (1.0, centre(*pos) + Vec2::Y * GOAL_CENTRE_Y)
        } else {
            (0.45 / GOAL_RING, centre(*pos))
        };
        draw_ring(sketch, shown.goal, at, 2.0 * GOAL_RING * zoom);

        let mood = Mood::of(shown.goal.band, degrees);
        let reaction = animation.as_mut().and_then(|it| it.reaction(*pos, mood));
        let picture = |mood| Sprite::Goal(shown.picture, mood);
        let (mut hop, mut opacity) = (Vec2::ZERO, 1.0);
        if let Some(reaction) = reaction {
            hop = Vec2::NEG_Y * 0.05 * (reaction.progress * PI).sin();
            opacity = (reaction.progress * 2.0).min(1.0);
            let old = sketch.put(picture(reaction.from), at + hop, GOAL_ART, Layer::Figure);
            old.tint(Wash(WHITE, 1.0 - opacity));
        }
        let new = sketch.put(picture(mood), at + hop, GOAL_ART * zoom, Layer::Detail);
        new.tint(Wash(WHITE, opacity));
        if animation.is_some() && shown.goal.band.min == 0 && mood == Mood::Stirring {
            let fall = (sketch.warmth.clock * 1.2 + at.x * 0.37).fract();
            let at = at + Vec2::new(0.19, 0.2 * fall - 0.1);
            let drop = sketch.put(Sprite::Drop, at, 0.1, Layer::Pill);
            drop.tint(Wash(WHITE, (fall * PI).sin()));
        }
        // A picture has no panel beside it to say which goal failed.
        if mood == Mood::Spoiled && lens.medium == Medium::Picture && lens.has_figures() {
            let outline = sketch.put(Art::Outline, centre(*pos), 0.966, Layer::Wash);
            outline.tint(BAD);
        }
    }
}

fn state(band: Band, degrees: Degrees) -> Rgb {
    match (band.too_warm(degrees), band.too_cold(degrees)) {
        (true, _) => BAD,
        (_, true) => COLD,
        _ => GOOD,
    }
}

/// A goal too small for its picture: hollow while cold, full once met, and square when spoiled.
fn draw_sign(sketch: &mut Sketch, goal: Goal, degrees: Degrees) {
    let (at, colour) = (centre(goal.pos), state(goal.band, degrees));
    let side = sketch.lens.sign(sketch.plan.goals.len());
    let shape = if colour == BAD { Art::Tile } else { Art::Disc };
    sketch.put(shape, at, side, Layer::Base).tint(SUNKEN);
    sketch.put(shape, at, side * 0.76, Layer::Ring).tint(colour);
    if colour == COLD {
        let hole = sketch.put(Art::Disc, at, side * 0.4, Layer::Figure);
        hole.tint(SUNKEN);
    }
}

/// The ring fills towards the minimum or, for a goal that only has to stay cool, the maximum.
fn draw_ring(sketch: &mut Sketch, Goal { pos, band, .. }: Goal, at: Vec2, side: f32) {
    // A disc that followed the floor would be drawn anew in every frame of a GIF.
    let in_window = sketch.lens.medium == Medium::Window;
    let disc = sketch.put(Art::Disc, at, side, Layer::Shadow);
    disc.tint(Wash(SUNKEN, if in_window { 0.94 } else { 1.0 }));
    let index = sketch.plan.size().index(pos);
    let colour = state(band, sketch.warmth.degrees(index));
    let (target, colour) = match (sketch.lens.medium, colour, band.max) {
        (Medium::Diagram, ..) => return,
        (Medium::Window, GOOD, Some(max)) if band.min == 0 => (Some(max.max(1)), COLD),
        (Medium::Window, COLD, _) => (Some(band.min), ACCENT),
        (Medium::Picture, COLD, _) => (Some(band.min), COLD),
        _ => (None, colour),
    };
    let share = target.map_or(1.0, |target| sketch.warmth.gliding(index) / target as f32);
    let steps = (share.min(1.0) * f32::from(Art::ARC_STEPS)) as u8;
    let track = sketch.put(Art::Arc(Art::ARC_STEPS), at, side, Layer::Base);
    track.tint(SUNKEN.mix(MUTED, 0.42));
    let arc = sketch.put(Art::Arc(steps), at, side, Layer::Ring);
    arc.tint(Wash(colour, if steps == 0 { 0.0 } else { 1.0 }));
}

/// The label and the range, or as much of them as fits the cell.
fn draw_tag(sketch: &mut Sketch, ShownGoal { goal, label, .. }: &ShownGoal) {
    let (lens, middle) = (sketch.lens, centre(goal.pos));
    let (range, below) = (goal.band.to_string(), middle + Vec2::Y * PILL_Y);
    let both = format!("{label}  {range}");
    let width = |words| lens.tag_size(words).x;
    if lens.medium != Medium::Diagram && width(&both) <= 0.96 {
        sketch.tag(&both, below);
    } else if width(&range) <= 1.05 {
        sketch.tag(&range, below);
        // The game's panels speak of a goal by its label.
        if lens.medium == Medium::Window {
            sketch.tag(label, middle + Vec2::new(0.48 - width(label) / 2.0, -0.02));
        }
    } else if width(label) <= 1.05 {
        sketch.tag(label, below);
    }
}
