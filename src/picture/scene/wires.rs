//! A wire from each thermostat to all that it works. No two thermostats share a lane.

use bevy::math::Vec2;

use super::doors::{self, PULSE};
use super::item::Layer;
use super::sketch::Sketch;
use crate::picture::Sprite;
use crate::picture::colour::{INK, WHITE};
use crate::picture::geometry::{centre, crossing, square};
use crate::picture::line::{Route, Stroke};
use crate::rules::{Edge, Effect, Piece, Pos, Thermostat};

/// The dashes of a wire that is off go by its digit, so that hue is never all that tells.
const DASHES: [[u16; 2]; 3] = [[7, 10], [26, 11], [14, 19]];
/// Only the nearest are wired, or a cut in a room of stoves would be all wire.
const MOST_WIRES: usize = 16;
/// Lanes are counted in from the top and the right side of a cell, away from its numbers.
const FIRST_LANE: f32 = 0.2;
const LAST_LANE: f32 = 0.8;
const BETWEEN_LANES: f32 = 0.12;

/// Where a wire ends: at a heater on this cell, or at a door in one of its sides.
#[derive(Clone, Copy)]
struct Terminal {
    cell: Pos,
    door: Option<Edge>,
}

struct Circuit {
    thermostat: Thermostat,
    terminals: Vec<Terminal>,
}

pub(super) fn draw(sketch: &mut Sketch) {
    let thermostats = sketch.plan.thermostats.iter();
    let mut circuits: Vec<_> = thermostats.map(|&it| Circuit::of(it, sketch)).collect();
    circuits.retain(|it| !it.terminals.is_empty());
    // A cut's wires follow the heaters about, and must not push the doors' out of their lanes.
    circuits.sort_by_key(|it| {
        (
            it.thermostat.setting.does == Effect::Cut,
            it.thermostat.digit,
        )
    });
    let pitch = BETWEEN_LANES.min((LAST_LANE - FIRST_LANE) / circuits.len() as f32);
    for (index, circuit) in circuits.iter().enumerate() {
        let lanes = |pos: Pos| {
            let earlier = circuits[..index].iter();
            let across = earlier.clone().filter(|it| it.runs_in_row(pos.row));
            let down = earlier.filter(|it| it.runs_in_column(pos.col));
            let taken = Vec2::new(down.count() as f32, across.count() as f32);
            square(pos).min + Vec2::X + (FIRST_LANE + pitch * taken) * Vec2::new(-1.0, 1.0)
        };
        let wires = circuit.terminals.iter().map(|&it| circuit.wire(it, lanes));
        draw_circuit(sketch, circuit.thermostat, &wires.collect::<Vec<_>>());
    }
}

impl Circuit {
    fn of(thermostat: Thermostat, sketch: &Sketch) -> Self {
        let (plan, from) = (sketch.plan, thermostat.pos);
        let distance = |pos: Pos| {
            u32::from(pos.row.abs_diff(from.row)) + u32::from(pos.col.abs_diff(from.col))
        };
        let mut terminals: Vec<_> = match thermostat.setting.does {
            Effect::Open | Effect::Shut => {
                let own = plan.doors.iter().filter(|door| door.1 == thermostat.digit);
                let terminal = |&(edge, _): &(Edge, _)| {
                    let cell = edge.cells().into_iter().min_by_key(|&it| distance(it))?;
                    let door = Some(edge);
                    Some(Terminal { cell, door })
                };
                own.filter_map(terminal).collect()
            }
            Effect::Cut => {
                let standing = plan.fans.iter().filter(|it| !it.1.cools).map(|it| it.0);
                let held = (sketch.reaches.iter())
                    .filter(|it| !it.stands && matches!(it.piece, Piece::Heater(_)))
                    .map(|it| it.piece.place().0);
                let terminal = |cell| Terminal { cell, door: None };
                standing.chain(held).map(terminal).collect()
            }
        };
        terminals.sort_by_key(|it| distance(it.cell));
        terminals.truncate(MOST_WIRES);
        // One wire serves a row of doors.
        let mut nearer = Vec::new();
        terminals.retain(|it| {
            let is_served = |edge| nearer.iter().any(|&other| doors::touch(edge, other));
            let is_needed = !it.door.is_some_and(is_served);
            nearer.extend(it.door);
            is_needed
        });
        Self {
            thermostat,
            terminals,
        }
    }

    fn runs_in_row(&self, row: u16) -> bool {
        let turns = |it: &Terminal| it.cell.row == row && matches!(it.door, Some(Edge::RightOf(_)));
        self.thermostat.pos.row == row || self.terminals.iter().any(turns)
    }

    fn runs_in_column(&self, col: u16) -> bool {
        self.terminals.iter().any(|it| it.cell.col == col)
    }

    /// The corners of a wire, given where its `lanes` cross in each cell. It comes at a door's
    /// post from the side, so that it lies neither under a wall nor across a doorway.
    fn wire(&self, Terminal { cell, door }: Terminal, lanes: impl Fn(Pos) -> Vec2) -> Vec<Vec2> {
        let (from, lane, middle) = (self.thermostat.pos, lanes(cell), centre(cell));
        let start = centre(from).with_y(lanes(from).y);
        let bend = start.with_x(lane.x);
        let Some(edge) = door else {
            return vec![start, bend, middle.with_x(lane.x), middle];
        };
        let (post, before) = (
            doors::wired_hinge(edge),
            crossing(edge).0.lerp(middle, 0.36),
        );
        match edge {
            Edge::Below(_) => vec![start, bend, lane.with_y(before.y), post],
            Edge::RightOf(_) if cell.row == from.row => vec![start, lane.with_x(before.x), post],
            Edge::RightOf(_) => vec![start, bend, lane, lane.with_x(before.x), post],
        }
    }
}

fn draw_circuit(sketch: &mut Sketch, Thermostat { digit, .. }: Thermostat, wires: &[Vec<Vec2>]) {
    let [dash, gap] = DASHES[usize::from(digit.number() - 1) % DASHES.len()];
    let core = match sketch.plan.on.is_on(digit) {
        true => Stroke::solid(5, doors::hue(digit)),
        false => Stroke::solid(4, doors::hue(digit)).dashed(dash, gap),
    };
    let routes = (wires.iter()).map(|wire| Route::through(wire.iter().copied(), 0.16));
    let strokes = [Stroke::solid(8, INK), core];
    sketch.line(routes.collect(), &strokes, Layer::Wires);
    let pulse = doors::switching(sketch, digit) / PULSE;
    for wire in wires.iter().filter(|_| pulse < 1.0) {
        let at = along(wire, pulse);
        sketch.put(Sprite::Glow, at, 0.7, Layer::Marks);
        sketch.disc(at, 0.13, WHITE, Layer::Marks);
    }
}

/// The point that lies `share` of the way along a wire.
fn along(wire: &[Vec2], share: f32) -> Vec2 {
    let length: f32 = wire.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    let (mut at, mut left) = (wire[0], share * length);
    for &corner in wire {
        let next = at.move_towards(corner, left);
        (left, at) = ((left - at.distance(next)).max(0.0), next);
    }
    at
}
