//! Goals on the board: a ring for progress, a picture that reacts, and a label with the range.

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::canvas::{Canvas, Depth};
use super::heat::Heat;
use super::room::Room;
use super::view::View;
use crate::game::core::Motion;
use crate::game::ui::{Art, theme};
use crate::picture::{Mood, Sprite, geometry};
use crate::rules::{Band, Degrees, Goal, Pos};

const REACTION_SECONDS: f32 = 0.45;
const CELEBRATION_SECONDS: f32 = 1.5;
/// Labels grow to this many logical pixels, and are left out where that does not fit the cell.
const SMALLEST_LABEL: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>();
}

/// The burst of sparks after a win.
#[derive(Resource, Default)]
pub struct Celebration {
    seconds_left: f32,
}

impl Celebration {
    pub fn begin(&mut self) {
        self.seconds_left = CELEBRATION_SECONDS;
    }
}

/// A picture's change from one mood to the next.
pub(super) struct Reaction {
    from: Mood,
    to: Mood,
    progress: f32,
}

pub(super) fn paint(
    mut canvas: ResMut<Canvas>,
    mut reactions: Local<HashMap<Pos, Reaction>>,
    mut motion: ResMut<Motion>,
    room: Res<Room>,
    heat: Res<Heat>,
    view: Res<View>,
) {
    if room.is_changed() {
        reactions.clear();
    }
    for goal in view.detailed_cells(0.0).filter_map(|pos| room.goal_at(pos)) {
        let index = room.size().index(goal.pos);
        let at = View::centre(goal.pos) + Vec2::Y * geometry::GOAL_CENTRE_Y;
        draw_ring(
            &mut canvas,
            at,
            goal.band,
            heat.degrees(index),
            heat.gliding(index),
        );

        let mood = Mood::of(goal.band, heat.degrees(index));
        let reaction = reactions.entry(goal.pos).or_insert(Reaction {
            from: mood,
            to: mood,
            progress: 1.0,
        });
        if reaction.to != mood {
            *reaction = Reaction {
                from: reaction.to,
                to: mood,
                progress: if motion.reduced { 1.0 } else { 0.0 },
            };
        }
        let picture = |mood| Art::Sprite(Sprite::Goal(room.picture(goal.letter), mood));
        let hop = Vec2::NEG_Y * 0.05 * (reaction.progress * PI).sin();
        let shown = (reaction.progress * 2.0).min(1.0);
        if reaction.progress < 1.0 {
            motion.keep_awake();
            reaction.progress = (reaction.progress + motion.delta / REACTION_SECONDS).min(1.0);
            canvas
                .put(
                    picture(reaction.from),
                    at + hop,
                    geometry::GOAL_ART,
                    Depth::Figure,
                )
                .tint(Color::WHITE.with_alpha(1.0 - shown));
        }
        canvas
            .put(picture(mood), at + hop, geometry::GOAL_ART, Depth::Detail)
            .tint(Color::WHITE.with_alpha(shown));
        if goal.band.min == 0 && mood == Mood::Stirring && !motion.reduced {
            let fall = (heat.clock * 1.2 + at.x * 0.37).fract();
            let drop = canvas.put(
                Art::Sprite(Sprite::Drop),
                at + Vec2::new(0.19, 0.2 * fall - 0.1),
                0.1,
                Depth::Pill,
            );
            drop.tint(Color::WHITE.with_alpha((fall * PI).sin()));
        }
        draw_label(&mut canvas, &view, goal, room.label(goal));
    }
}

/// The ring fills towards the minimum or, for a goal that only has to stay cool, the maximum.
fn draw_ring(canvas: &mut Canvas, at: Vec2, band: Band, degrees: Degrees, gliding: f32) {
    let (target, colour) = match band {
        _ if band.too_warm(degrees) => (0, theme::BAD),
        Band {
            min: 0,
            max: Some(max),
        } => (max.max(1), theme::COLD),
        _ if band.too_cold(degrees) => (band.min, theme::ACCENT),
        _ => (0, theme::GOOD),
    };
    let share = if target == 0 {
        1.0
    } else {
        (gliding / target as f32).min(1.0)
    };
    let side = 2.0 * geometry::GOAL_RING;
    canvas
        .put(Art::Disc, at, side, Depth::Shadow)
        .tint(theme::SUNKEN.with_alpha(0.94));
    canvas
        .put(Art::Arc(Art::ARC_STEPS), at, side, Depth::Base)
        .tint(theme::MUTED.with_alpha(0.2));
    let steps = (share * f32::from(Art::ARC_STEPS)) as u8;
    let colour = if steps == 0 { Color::NONE } else { colour };
    canvas
        .put(Art::Arc(steps), at, side, Depth::Ring)
        .tint(colour);
}

fn draw_label(canvas: &mut Canvas, view: &View, goal: Goal, label: &str) {
    let pixels = (view.cell * geometry::PILL_TEXT).max(SMALLEST_LABEL);
    let size = |words: &str| {
        Vec2::new(0.56 * words.chars().count() as f32 + 0.8, 1.45) * pixels / view.cell
    };
    let mut tag = |words: &str, offset: Vec2| {
        let at = View::centre(goal.pos) + offset;
        canvas
            .pill(at, size(words), Depth::Pill)
            .tint(theme::SUNKEN);
        canvas.write(words, at, pixels, theme::TEXT);
    };
    let (range, below) = (goal.band.to_string(), Vec2::Y * geometry::PILL_Y);
    let both = format!("{label}  {range}");
    if size(&both).x <= 0.96 {
        tag(&both, below);
    } else if size(&range).x <= 1.05 {
        tag(&range, below);
        tag(label, Vec2::new(0.48 - size(label).x / 2.0, -0.02));
    } else if size(label).x <= 1.05 {
        tag(label, below);
    }
}

pub(super) fn paint_sparks(
    mut canvas: ResMut<Canvas>,
    mut celebration: ResMut<Celebration>,
    mut motion: ResMut<Motion>,
    room: Res<Room>,
    heat: Res<Heat>,
    view: Res<View>,
) {
    const SPARKS: u8 = 14;
    const MOST_BURSTS: usize = 24;
    if celebration.seconds_left <= 0.0 || motion.reduced || heat.is_wind {
        celebration.seconds_left = 0.0;
        return;
    }
    motion.keep_awake();
    celebration.seconds_left -= motion.delta;
    let age = (1.0 - celebration.seconds_left / CELEBRATION_SECONDS).min(1.0);
    let (spread, fade) = (1.0 - (1.0 - age).powi(3), 1.0 - age.powi(2));
    for goal in view
        .detailed_cells(0.0)
        .filter_map(|pos| room.goal_at(pos))
        .take(MOST_BURSTS)
    {
        let centre = View::centre(goal.pos);
        let halo = canvas.put(
            Art::Arc(Art::ARC_STEPS),
            centre,
            0.6 + spread,
            Depth::Sparks,
        );
        halo.tint(theme::GOOD.with_alpha(0.7 * (1.0 - spread)));
        for spark in 0..SPARKS {
            let angle = TAU * f32::from(spark) / f32::from(SPARKS) + centre.x;
            let (reach, colour) = [(1.1, theme::ACCENT), (0.7, theme::TEXT), (0.9, theme::GOOD)]
                [usize::from(spark % 3)];
            let at = centre
                + Vec2::from_angle(angle) * (0.25 + reach * spread)
                + Vec2::Y * 0.25 * age * age;
            canvas
                .put(Art::Sprite(Sprite::Spark), at, 0.2 * reach, Depth::Sparks)
                .turn(angle + 3.0 * age)
                .tint(colour.with_alpha(fade));
        }
    }
}
