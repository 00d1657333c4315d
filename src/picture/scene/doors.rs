//! Doors, which swing once the pulse from their thermostat has come down the wire.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{Vec2, Vec2Swizzles};

use super::animation::Subject;
use super::item::Layer;
use super::sketch::Sketch;
use super::words::Words;
use crate::picture::Sprite;
use crate::picture::colour::{INK, Rgb, WIRES};
use crate::picture::geometry::{TAG_TEXT, crossing};
use crate::picture::line::{Route, Stroke};
use crate::rules::{Digit, Edge};

const SWITCH_SECONDS: f32 = 0.5;
/// The share of that which the pulse takes.
pub(super) const PULSE: f32 = 0.45;
/// How far a hinge is from the middle of its door.
const HINGE: f32 = 0.44;

/// How far the latest switching of a thermostat has come, from 0 to 1.
pub(super) fn switching(sketch: &mut Sketch, digit: Digit) -> f32 {
    let is_on = sketch.plan.on.is_on(digit);
    let change = sketch.change(Subject::Switch(digit), is_on.into(), SWITCH_SECONDS);
    change.map_or(1.0, |change| change.progress)
}

/// The colour that a thermostat, its wires and its doors share.
pub(super) fn hue(digit: Digit) -> Rgb {
    WIRES[usize::from(digit.number() - 1)]
}

/// Words on a plate of that colour.
pub(super) fn label(digit: Digit, text: String) -> Words {
    Words::bare(text, INK).on(hue(digit), INK)
}

/// The hinge nearer to the lanes, which run along the tops and right sides of cells.
pub(super) fn wired_hinge(edge: Edge) -> Vec2 {
    hinges(edge)[usize::from(matches!(edge, Edge::Below(_)))]
}

/// Whether two doors stand side by side, or meet at a corner.
pub(super) fn touch(one: Edge, other: Edge) -> bool {
    let is_near = |hinge: Vec2| hinges(other).iter().any(|it| it.distance(hinge) < 0.2);
    hinges(one).into_iter().any(is_near)
}

fn hinges(edge: Edge) -> [Vec2; 2] {
    let (middle, across) = crossing(edge);
    [-HINGE, HINGE].map(|way| middle + across.yx() * way)
}

pub(super) fn draw(sketch: &mut Sketch) {
    let (plan, lens) = (sketch.plan, sketch.lens);
    for &(edge, digit) in &plan.doors {
        let (middle, across) = crossing(edge);
        if !lens.sight.inflate(1.0).contains(middle) {
            continue;
        }
        let t = ((switching(sketch, digit) - PULSE) / (1.0 - PULSE)).max(0.0);
        let swung = t * t * (3.0 - 2.0 * t);
        let open = if plan.is_open(digit) {
            swung
        } else {
            1.0 - swung
        };
        let (swing, lying) = (Vec2::from_angle(1.5 * open), across.x * FRAC_PI_2);
        // Its leaves swing away from a goal or a thermostat, which they would cover.
        let [behind, beyond] = edge.cells().map(|pos| plan.has_gauge(pos));
        let way = if beyond && !behind { -across } else { across };
        if open > 0.0 {
            // The sill shows which edge will shut.
            let dots = [Stroke::solid(3, hue(digit)).dashed(1, 10)];
            sketch.line(vec![Route::through(hinges(edge), 0.0)], &dots, Layer::Wash);
        }
        for hinge in hinges(edge) {
            let heading = (middle - hinge) / HINGE * swing.x + way * swing.y;
            (sketch.put(Sprite::DoorLeaf, hinge, 1.0, Layer::Doors)).turn(heading.to_angle());
            (sketch.put(Sprite::DoorPost, hinge, 1.0, Layer::Doors)).turn(lying);
        }
        if open < 0.1 {
            (sketch.put(Sprite::DoorLock, middle, 1.0, Layer::Doors)).turn(lying);
        }
        if lens.shows_notes() {
            // It goes aside with the leaves, and leaves the doorway clear.
            let at = middle.lerp(wired_hinge(edge), 0.8 * open);
            let label = label(digit, digit.to_string());
            (sketch.write(label, at, lens.font(0.9 * TAG_TEXT))).layer(Layer::Doors);
        }
    }
}
