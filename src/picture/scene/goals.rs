//! Goals: a character that fills its cell and acts out its state, over its thermometer.

use std::f32::consts::{PI, TAU};

use bevy::math::{Rect, Vec2};

use super::animation::Subject;
use super::gauge::{Gauge, Room, State};
use super::hold;
use super::item::Layer;
use super::lens::Medium;
use super::niche::Niche;
use super::reach::Reach;
use super::sketch::Sketch;
use super::words::Words;
use crate::level::Picture;
use crate::picture::colour::{BAD, COLD, GOOD, INK};
use crate::picture::geometry::{TAG_TEXT, centre};
use crate::picture::{Mood, Sprite};
use crate::rules::{Band, Degrees, Goal, Piece};

/// A little more than its cell.
const WIDEST_TAG: f32 = 1.12;
const REACTION_SECONDS: f32 = 0.5;
/// Past this many, goals on a fine board are only the floor's dots.
const MOST_SIGNS: usize = 256;

pub(super) fn draw(sketch: &mut Sketch) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    for &(pos, (goal, picture)) in lens.near(&plan.goals, 1.0) {
        let reading = sketch.remembered(pos).unwrap_or(sketch.degrees(pos));
        let (band, state) = (goal.band, state(goal.band, reading));
        let range = band.to_string().replace([' ', '°'], "");
        let room = Gauge {
            pos,
            band,
            range,
            widest: WIDEST_TAG,
            state,
        }
        .draw(sketch);
        let mut niche = Niche::of(sketch, pos, room.floor);
        if plan.hold > 1 && band.min > 0 {
            niche = hold::draw(sketch, pos, niche, &room);
        }
        draw_character(sketch, goal, picture, niche.fit(picture));
        draw_badge(sketch, goal, state, &room);
        if lens.letters && lens.shows_notes() {
            let letter = Words::tag(goal.letter.to_string());
            // The hold's count, or a reading that its tag has no room for, comes first.
            let is_taken = room.corner_taken || plan.hold > 1 && band.min > 0;
            let drop = f32::from(is_taken) * Words::PLATE[0] * lens.font(TAG_TEXT);
            let corner = sketch.clear_part(pos).min + Vec2::Y * drop;
            sketch
                .write(letter, corner, lens.font(TAG_TEXT))
                .pivot(0.0, 0.0);
        }
    }
}

fn state(band: Band, degrees: Degrees) -> State {
    match (band.too_warm(degrees), band.too_cold(degrees)) {
        (true, _) => State::Spoiled,
        (_, true) => State::Waiting,
        _ => State::Met,
    }
}

fn draw_character(sketch: &mut Sketch, goal: Goal, picture: Picture, area: Rect) {
    let mood = Mood::of(goal.band, sketch.degrees(goal.pos));
    let change = sketch.change(Subject::Mood(goal.pos), mood as u32, REACTION_SECONDS);
    let (clock, life) = sketch.ambience();
    let beat = clock + area.min.dot(Vec2::new(0.37, 0.61));
    let (mut shift, mut turn, mut squash) = (Vec2::ZERO, 0.0, 0.0);
    match mood {
        // A shiver comes in fits.
        Mood::Cold => shift.x = 0.014 * (46.0 * beat).sin() * (2.3 * beat).sin().max(0.0) * life,
        Mood::Stirring => turn = 0.035 * (2.6 * beat).sin() * life,
        Mood::Content => squash = 0.018 * (2.2 * beat).sin() * life,
        Mood::Spoiled => squash = 0.03 * (9.0 * beat).sin() * life,
    }
    let cheer = sketch.animation.as_ref().and_then(|it| it.celebration);
    let hop = change
        .filter(|_| mood == Mood::Content)
        .map(|it| it.progress);
    if let Some(t) = cheer.map(|age| (3.0 * age).fract()).or(hop) {
        shift.y -= 0.16 * (PI * (t / 0.7).min(1.0)).sin();
        squash += 0.1 * (PI * (t - 0.7).max(0.0) / 0.3).sin();
    } else if let Some(change) = change {
        turn += 0.12 * (2.0 * TAU * change.progress).sin() * (1.0 - change.progress);
    }
    let feet = area.center().with_y(area.max.y - 0.06);
    if sketch.lens.shows_ornament() {
        let shadow = sketch.put(Sprite::Shadow, feet - Vec2::Y * 0.06, 0.88, Layer::Air);
        shadow.stretch(Vec2::new(area.width(), 0.4));
    }
    let fading = change.map(|it| (Mood::ALL[it.from as usize], 1.0 - 4.0 * it.progress));
    for (mood, opacity) in [(mood, 1.0)]
        .into_iter()
        .chain(fading.filter(|it| it.1 > 0.0))
    {
        let figure = sketch.fill(Sprite::Goal(picture, mood), area, Layer::Figures);
        let figure = figure
            .about(feet)
            .stretch(Vec2::new(1.0 + squash, 1.0 - squash));
        figure.turn(turn).fade(opacity).at += shift;
    }
    if goal.band.min == 0 && mood == Mood::Stirring && life > 0.0 {
        let fall = (1.2 * beat).fract();
        let at = area.center() + Vec2::new(-0.36, 0.3 * fall - 0.1) * area.width();
        let drop = sketch.icon(Sprite::Drop, at, 0.15, Layer::Figures);
        drop.fade((fall * PI).sin() * life);
    }
}

/// A tick, a cross, or the warning that a heater on show blows on something that must stay cold.
fn draw_badge(sketch: &mut Sketch, goal: Goal, state: State, room: &Room) {
    let warms =
        |it: &Reach| !matches!(it.piece, Piece::Cooler(_)) && it.shares.get(&goal.pos) > Some(&0);
    let is_at_risk = goal.band.min == 0 && goal.band.max.is_some();
    let (badge, size) = match state {
        _ if sketch.lens.medium == Medium::Thumbnail => return,
        _ if is_at_risk && sketch.reaches.iter().any(warms) => (Sprite::BadgeWarning, 1.15),
        State::Spoiled => (Sprite::BadgeSpoiled, 1.15),
        State::Met => (Sprite::BadgeMet, 1.0),
        State::Waiting => return,
    };
    let size = size * sketch.lens.pixels(46.0).clamp(1.0, 1.7);
    // A share of the wind hangs on the right.
    let clear = sketch.clear_part(goal.pos).inflate(-0.12 * size);
    let x = sketch.share(goal.pos).map_or(clear.max.x, |_| clear.min.x);
    let at = Vec2::new(x, room.floor - 0.11 * size);
    sketch.put(badge, at, size, Layer::Sparks);
}

/// Goals too small for their pictures: hollow while cold, full once met, and square when spoiled.
pub(super) fn draw_signs(sketch: &mut Sketch) {
    let (goals, side) = (&sketch.plan.goals, sketch.lens.sign());
    for &(pos, (goal, _)) in goals.iter().filter(|_| goals.len() <= MOST_SIGNS) {
        let (colour, radius, hole) = match state(goal.band, sketch.degrees(pos)) {
            State::Waiting => (COLD, side, 0.4),
            State::Met => (GOOD, side, 0.0),
            State::Spoiled => (BAD, 0.0, 0.0),
        };
        for (share, colour) in [(1.0, INK), (0.76, colour), (hole, INK)] {
            let area = Rect::from_center_size(centre(pos), Vec2::splat(share * side));
            if share > 0.0 {
                sketch.rounded(area, radius, colour, Layer::Figures);
            }
        }
    }
}
